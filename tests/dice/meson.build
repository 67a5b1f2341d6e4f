c_suites += {
  'dice': {
    'agreement': files('plain_solver.c', 'test_agreement.c'),
    'figures': files('test_figures.c'),
    'game': files('test_game.c'),
    'protocol': files('test_protocol.c'),
    'rules': files('test_rules.c'),
    'score': files('test_score.c'),
    'solver': files('test_solver.c'),
  },
}
