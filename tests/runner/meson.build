# Each file is a suite.
found = run_command('find', meson.current_source_dir(), '-name', '*.c', check: true)
foreach path : found.stdout().strip().split('\n')
  program = executable(
    fs.stem(path),
    fs.name(path),
    dependencies: [support_dep, runner_dep],
    build_by_default: false,
  )
  test(fs.stem(path), program, suite: 'runner', timeout: 120)
endforeach
