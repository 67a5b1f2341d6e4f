lib_sources += files(
  'bot.c',
  'game.c',
  'hand.c',
  'protocol.c',
  'readers.c',
  'rules.c',
  'score.c',
  'situation.c',
)
