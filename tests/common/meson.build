foreach name : [
  'arena',
  'bitgrid',
  'deque',
  'grid',
  'map',
  'puzzle',
  'str',
  'utf8',
]
  program = executable(name, name + '.c', dependencies: support_dep, build_by_default: false)
  test(name, program, suite: 'common', timeout: 120)
endforeach
