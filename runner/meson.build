fs = import('fs')
python = find_program('python3')

# The installed program finds its files by these paths from its own folder, so it can be moved.
relative = 'import os, sys; print(os.path.relpath(sys.argv[1], sys.argv[2]), end="")'
bin_dir = get_option('prefix') / get_option('bindir')
data_dir = get_option('prefix') / get_option('datadir') / 'aoc'
libexec_dir = get_option('prefix') / get_option('libexecdir') / 'aoc'

config = configuration_data()
config.set_quoted('AOC_VERSION', meson.project_version())
config.set_quoted('AOC_CONTACT', get_option('contact'))
foreach name, folder : {'AOC_BIN_TO_DATA': data_dir, 'AOC_BIN_TO_LIBEXEC': libexec_dir}
  config.set_quoted(name, run_command(python, '-c', relative, folder, bin_dir, check: true).stdout())
endforeach
configure_file(output: 'config.h', configuration: config)

runner_sources = []
foreach folder : [
  'base',
  'bench',
  'cli',
  'compile',
  'exec',
  'model',
  'output',
  'page',
  'report',
  'show',
  'site',
  'solve',
  'submit',
  'survey',
  'workspace',
]
  subdir(folder)
endforeach

runner_needs = declare_dependency(
  include_directories: include_directories('.'),
  compile_args: '-D_GNU_SOURCE',
  dependencies: [
    aoc_dep,
    dependency('gumbo'),
    dependency('cgif', version: '>=0.3.0'),
    dependency('jansson'),
  ],
)

# Everything but main(), for the tests as well.
runner_dep = declare_dependency(
  link_with: static_library('runner', runner_sources, dependencies: runner_needs),
  dependencies: runner_needs,
)

subdir('harness')
