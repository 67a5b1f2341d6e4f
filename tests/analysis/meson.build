c_suites += {
  'analysis': {
    'batch': files('test_batch.c'),
    'lineup': files('test_lineup.c'),
    'odds': files('test_odds.c'),
    'runs': files('test_runs.c'),
  },
}
