c_suites += {
  'support': {
    'core': files('test_core.c'),
    'rng': files('test_rng.c'),
  },
}
