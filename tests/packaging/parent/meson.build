# A project that keeps libbaseball in subprojects/libbaseball.
project('parent', 'c')

baseball = dependency('baseball', version: '>= 1.0', fallback: 'libbaseball')
test('host', executable('host', 'host.c', dependencies: baseball))
