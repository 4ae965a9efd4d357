# Each file is a test of its own, so that they run side by side.
found = run_command('find', meson.current_source_dir(), '-name', 'test_*.py', check: true)
longest = ['bench', 'checks', 'install', 'patience', 'profile', 'second_opinion', 'submit', 'watch']
foreach path : found.stdout().strip().split('\n')
  only_waits = fs.stem(path) == 'test_patience'
  if only_waits and with_sanitizers
    continue
  endif
  test(
    fs.stem(path).substring(5),
    python,
    args: ['-B', '-m', 'unittest', fs.stem(path)],
    workdir: meson.current_source_dir(),
    env: {'AOC_UNDER_TEST': aoc.full_path()},
    depends: [aoc, aoc_site],
    suite: 'e2e',
    # The longest start first.
    priority: fs.stem(path).substring(5) in longest ? 2 : 1,
    timeout: 600,
  )
endforeach
