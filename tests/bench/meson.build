# The baselines are built as their author would: -O2, whatever this build's own level is.
foreach name : ['plain_games', 'plain_lineup']
  set_variable(
    name,
    executable(name, name + '.c', dependencies: libm, override_options: ['optimization=2']),
  )
endforeach

time_baseball = executable('time_baseball', 'time_baseball.c', dependencies: test_dep)
