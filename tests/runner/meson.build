# The runner's code looks for aoc-site beside the running program.
aoc_site_copy = custom_target(
  'aoc-site-copy',
  output: 'aoc-site',
  command: ['cp', aoc_site, '@OUTPUT@'],
)

# It also looks there for the way to the toolkit's headers.
configure_file(
  output: 'aoc.checkout',
  command: ['printf', '%s\\n', meson.project_source_root()],
  capture: true,
)

# Each file is a suite.
found = run_command('find', meson.current_source_dir(), '-name', '*.c', check: true)
foreach path : found.stdout().strip().split('\n')
  tests_aoc_site = fs.stem(path) == 'address'
  program = executable(
    fs.stem(path),
    fs.name(path),
    tests_aoc_site ? aoc_site_address : [],
    dependencies: [support_dep, runner_dep, tests_aoc_site ? curl_dep : []],
    override_options: ['optimization=0'], # the time goes to the runner's library
    build_by_default: false,
  )
  test(fs.stem(path), program, depends: aoc_site_copy, suite: 'runner', timeout: 120)
endforeach
