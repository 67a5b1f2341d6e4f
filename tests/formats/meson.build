c_suites += {
  'formats': {
    'classic': files('fixtures.c', 'test_classic.c'),
    'figures': files('fixtures.c', 'test_figures.c'),
    'roster': files('fixtures.c', 'test_roster.c'),
    'save_dice': files('fixtures.c', 'test_save_dice.c'),
    'save_game': files('fixtures.c', 'test_save_game.c'),
    'team_file': files('fixtures.c', 'test_team_file.c'),
  },
}
