doxygen = find_program('doxygen', required: get_option('docs'))
if not doxygen.found()
  subdir_done()
endif

doxyfile = configure_file(
  input: 'Doxyfile.in',
  output: 'Doxyfile',
  configuration: {
    'version': meson.project_version(),
    'source': meson.project_source_root(),
    'output': meson.current_build_dir(),
    'warn_as_error': get_option('werror') ? 'FAIL_ON_WARNINGS' : 'NO',
  },
)

# Doxygen finds its own inputs, so Meson cannot tell when they have changed.
custom_target(
  'html',
  output: 'html',
  command: [doxygen, doxyfile],
  build_always_stale: true,
  install: true,
  install_dir: get_option('datadir') / 'doc' / meson.project_name(),
  install_tag: 'doc',
)
