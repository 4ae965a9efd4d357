foreach name : [
  'arena',
  'argument',
  'bitgrid',
  'bitset',
  'comprehensions',
  'debug',
  'deque',
  'forms',
  'graph',
  'geometry',
  'grid',
  'heap',
  'intervals',
  'json',
  'key_box',
  'letters',
  'macros',
  'map',
  'math',
  'md5',
  'memo',
  'parallel',
  'parse',
  'puzzle',
  'search',
  'slips',
  'sort',
  'space',
  'str',
  'unionfind',
  'utf8',
  'vec',
]
  program = executable(
    name,
    name + '.c',
    dependencies: support_dep,
    # One of the slips reads released memory, but not once the optimiser has been over it.
    override_options: name == 'slips' ? [] : quickly,
    build_by_default: false,
  )
  test(name, program, suite: 'common', timeout: 120)
endforeach

if with_equations
  program = executable(
    'equations',
    'equations.c',
    dependencies: [equations_dep, support_dep],
    build_by_default: false,
  )
  test('equations', program, suite: 'common', timeout: 120)
endif
