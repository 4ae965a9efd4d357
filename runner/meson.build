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

# These are in programs other than the runner's library.
elsewhere = ['!', '-path', './harness/*', '!', '-name', 'aoc_site*', '!', '-name', 'main.c']
runner_sources = files(run_command(list_sources, elsewhere, check: true).stdout().split())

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
runner = static_library(
  'runner',
  runner_sources,
  c_args: for_fuzzer,
  dependencies: runner_needs,
  override_options: quickly,
)
runner_dep = declare_dependency(link_with: runner, dependencies: runner_needs)

# `aoc` compiles the harness into each day's program. This is for the warnings and the linter.
harness = static_library(
  'harness',
  run_command(list_sources, '-path', './harness/*', check: true).stdout().split(),
  dependencies: aoc_dep,
  override_options: never_run,
  build_by_default: false,
)
