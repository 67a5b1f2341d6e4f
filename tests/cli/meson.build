cli_python = find_program('python3', required: tests_option)
if not is_variable('baseball_command') or not cli_python.found() or meson.is_cross_build()
  subdir_done()
endif

foreach name : [
  'analysis',
  'dice',
  'files',
  'games',
  'help',
  'referee',
  'teams',
  'usage',
]
  test(
    name,
    cli_python,
    args: ['-B', files('tap.py'), 'test_' + name],
    env: {'BASEBALL': baseball_command.full_path()},
    depends: baseball_command,
    suite: 'cli',
    protocol: 'tap',
    timeout: 600,
  )
endforeach
