private_include = include_directories('.')

simd = get_option('simd').require(
  host_machine.cpu_family() == 'x86_64' and cc.has_multi_arguments('-mavx2', '-mavx512f'),
  error_message: 'the vector kernels need x86-64 and gcc or clang',
).allowed()

lib_args = [
  '-DBS_BUILDING',
  '-D_POSIX_C_SOURCE=200809L',
  '-DBSI_THREADS=@0@'.format(threads.found().to_int()),
  '-DBSI_SIMD=@0@'.format(simd.to_int()),
]

lib_sources = []
lib_kernels = []
subdir('support')
subdir('game')
subdir('analysis')
subdir('dice')
subdir('formats')

version_script = meson.current_source_dir() / 'baseball.map'

libbaseball = library(
  'baseball',
  lib_sources,
  c_args: lib_args,
  include_directories: [public_include, private_include],
  dependencies: [libm, threads],
  link_whole: lib_kernels,
  link_args: cc.get_supported_link_arguments('-Wl,--version-script=' + version_script),
  link_depends: version_script,
  gnu_symbol_visibility: 'hidden',
  version: meson.project_version(),
  install: true,
)

baseball_dep = declare_dependency(
  link_with: libbaseball,
  include_directories: public_include,
  compile_args: get_option('default_library') == 'static' ? ['-DBS_STATIC'] : [],
)
meson.override_dependency('baseball', baseball_dep)
