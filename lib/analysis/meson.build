lib_sources += files(
  'batch.c',
  'bottom.c',
  'chain.c',
  'extras.c',
  'forecast.c',
  'half.c',
  'kernels.c',
  'leaders.c',
  'lineup.c',
  'lookup.c',
  'odds.c',
  'orders.c',
  'runs.c',
  'scores.c',
  'sides.c',
  'sketch.c',
  'search_all.c',
  'search_local.c',
  'tally.c',
)

# The same kernel sources are built once for each level of processor; see kernel/lanes.h.
kernel_levels = {'portable': []}
if simd
  kernel_levels += {
    'avx2': ['-mavx2', '-mfma'],
    'avx512': ['-mfma', '-mavx512f', '-mavx512dq', '-mavx512bw', '-mavx512vl'],
  }
endif

foreach level, flags : kernel_levels
  lib_kernels += static_library(
    'kernel_' + level,
    files('kernel/bound.c', 'kernel/games.c', 'kernel/spread.c', 'kernel/weigh.c'),
    c_args: [lib_args, flags, '-DBSI_LANES_' + level.to_upper()],
    include_directories: [public_include, private_include],
    gnu_symbol_visibility: 'hidden',
    pic: true,
  )
endforeach
