foreach name : [
  'film',
  'ini',
  'words',
]
  program = executable(
    name,
    name + '.c',
    dependencies: [support_dep, runner_dep],
    build_by_default: false,
  )
  test(name, program, suite: 'runner', timeout: 120)
endforeach
