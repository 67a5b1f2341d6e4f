c_suites += {
  'formats': {
    'classic': files('fixtures.c', 'test_classic.c'),
    'figures': files('fixtures.c', 'test_figures.c'),
    'roster': files('fixtures.c', 'test_roster.c'),
    'team_file': files('fixtures.c', 'test_team_file.c'),
  },
}
