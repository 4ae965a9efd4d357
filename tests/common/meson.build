foreach name : [
  'arena',
  'argument',
  'bitgrid',
  'bitset',
  'deque',
  'grid',
  'heap',
  'intervals',
  'letters',
  'macros',
  'map',
  'math',
  'md5',
  'parallel',
  'parse',
  'puzzle',
  'search',
  'sort',
  'space',
  'str',
  'unionfind',
  'utf8',
  'vec',
]
  program = executable(name, name + '.c', dependencies: support_dep, build_by_default: false)
  test(name, program, suite: 'common', timeout: 120)
endforeach
