programs = []

# The baselines are built as they were written to be: at -O2, whatever this build's level is.
foreach name : ['plain_dice', 'plain_games', 'plain_lineup']
  programs += executable(name, name + '.c', dependencies: libm, override_options: 'optimization=2')
endforeach

foreach name : ['measure', 'time_baseball', 'time_dice']
  programs += executable(name, name + '.c', dependencies: test_dep)
endforeach

foreach section : ['games', 'orders', 'dice', 'files']
  benchmark(
    section,
    find_program('compare.py'),
    args: [section, meson.current_build_dir(), get_variable('baseball_command', [])],
    depends: programs,
    verbose: true,
    timeout: 1200,
  )
endforeach
