project(
  'aoc',
  'c',
  version: '1.1.0',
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
    # An enum is how C names an integer constant, also for use beside a double.
    '-Wno-enum-float-conversion',
    # Fields left out of an initialiser are meant to be zero.
    '-Wno-missing-field-initializers',
    # Vectors wider than the target's registers are passed only between static functions.
    '-Wno-psabi',
  ),
  language: 'c',
)

# Lists the C files under the folder of the meson.build that runs it. More tests of find may follow.
# Meson does not notice a new file by itself, so ./aoc and tests/run configure again.
list_sources = [
  'sh',
  '-c',
  'cd "$MESON_SOURCE_ROOT/$MESON_SUBDIR" && find . -name "[!.]*.c" "$@" | cut -c 3- | sort',
  'sh',
]

# With sanitizers, optimising takes four times as long. That does not pay for code that mostly waits
# for others. Code that is never run is optimised only for the warnings that this brings.
with_sanitizers = get_option('b_sanitize') != 'none'
quickly = with_sanitizers ? ['optimization=0'] : []
never_run = get_option('werror') ? quickly : ['optimization=0']

# The fuzzer can share the build of the tests under clang's sanitizers.
with_fuzzer = with_sanitizers and cc.get_id() == 'clang' and get_option('tests').enabled()
for_fuzzer = with_fuzzer ? ['-fsanitize=fuzzer-no-link'] : []

subdir('common')

# Another project gets the toolkit, and needs nothing that the runner does.
if meson.is_subproject()
  subdir_done()
endif

with_runner = get_option('runner')
if with_runner
  # aoc-site is the only program that loads libcurl.
  curl_dep = dependency('libcurl', version: '>=7.66')
  aoc_site_address = files('runner/site/aoc_site_address.c')
  subdir('runner')

  aoc = executable('aoc', 'runner/cli/main.c', dependencies: runner_dep, install: true)
  aoc_site = executable(
    'aoc-site',
    'runner/site/aoc_site.c',
    aoc_site_address,
    include_directories: 'runner',
    dependencies: [aoc_dep, curl_dep],
    install: true,
    install_dir: get_option('libexecdir') / 'aoc',
  )

  # The way from build/aoc to the toolkit and the days: relative where it can be, so that a copy of
  # the checkout never uses the original's. By the second line, the launcher knows that it is a copy.
  checkout = meson.current_source_dir()
  in_checkout = fs.parent(meson.current_build_dir()) == checkout
  configure_file(
    output: 'aoc.checkout',
    command: ['printf', '%s\\n', in_checkout ? '..' : checkout, checkout],
    capture: true,
  )

  subdir('packaging')
endif

check_dep = dependency('check', required: get_option('tests'))
if check_dep.found()
  subdir('tests')
  if with_runner
    subdir('benchmarks/natural')
    subdir('days')
    subdir('benchmarks/toolkit')
  endif
endif
