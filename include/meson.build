public_include = include_directories('.')
install_subdir('baseball', install_dir: get_option('includedir'))
