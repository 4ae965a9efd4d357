project(
  'aoc',
  'c',
  version: '1.0.0',
  license: 'MIT',
  meson_version: '>=1.0.1',
  default_options: ['c_std=gnu17', 'buildtype=debugoptimized', 'warning_level=2'],
)

cc = meson.get_compiler('c')
add_project_arguments(
  cc.get_supported_arguments(
    '-ffp-contract=off',
    '-Wconversion',
    '-Wformat=2',
    '-Wmissing-prototypes',
    '-Wshadow',
    '-Wstrict-prototypes',
    '-Wundef',
    '-Wvla',
    '-Wwrite-strings',
    # Fields left out of an initialiser are meant to be zero.
    '-Wno-missing-field-initializers',
    # Vectors wider than the target's registers are passed only between static functions.
    '-Wno-psabi',
  ),
  language: 'c',
)

subdir('common')
subdir('runner')

aoc = executable('aoc', 'runner/cli/main.c', dependencies: runner_dep)
aoc_site = executable(
  'aoc-site',
  'runner/site/aoc_site.c',
  include_directories: 'runner',
  dependencies: [aoc_dep, dependency('libcurl', version: '>=7.66')],
  install: true,
  install_dir: get_option('libexecdir') / 'aoc',
)

# The way from build/aoc to the toolkit and the days: relative where it can be, so that a copy of
# the checkout never uses the original's.
in_checkout = fs.parent(meson.current_build_dir()) == meson.current_source_dir()
configure_file(
  output: 'aoc.checkout',
  command: ['printf', '%s\\n', in_checkout ? '..' : meson.current_source_dir()],
  capture: true,
)

check_dep = dependency('check', required: get_option('tests'))
if check_dep.found()
  subdir('days')
  subdir('tests')
  subdir('benchmarks/toolkit')
endif
