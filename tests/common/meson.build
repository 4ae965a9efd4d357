foreach name : [
  'arena',
  'bitgrid',
  'bitset',
  'deque',
  'grid',
  'map',
  'parallel',
  'puzzle',
  'str',
  'unionfind',
  'utf8',
]
  program = executable(name, name + '.c', dependencies: support_dep, build_by_default: false)
  test(name, program, suite: 'common', timeout: 120)
endforeach
