toolkit_sources = files(
  'answer.c',
  'arena.c',
  'bitgrid.c',
  'bitgrid_rows.c',
  'bitset.c',
  'box.c',
  'clock.c',
  'cycle.c',
  'deque.c',
  'each.c',
  'fail.c',
  'grid.c',
  'grid_bfs.c',
  'grid_parse.c',
  'grid_shape.c',
  'growth.c',
  'hash.c',
  'inline.c',
  'intervals.c',
  'key.c',
  'key_box.c',
  'letters.c',
  'math.c',
  'math_choices.c',
  'md5.c',
  'md5_many.c',
  'names.c',
  'number.c',
  'padding.c',
  'parallel.c',
  'parse_matcher.c',
  'parse_number.c',
  'parse_pattern.c',
  'parse_pieces.c',
  'picture.c',
  'point.c',
  'point3.c',
  'point_parse.c',
  'polygon.c',
  'puzzle.c',
  'random.c',
  'search.c',
  'search_paths.c',
  'show.c',
  'sort.c',
  'str.c',
  'str_join.c',
  'strbuf.c',
  'table.c',
  'table_memory.c',
  'table_sharing.c',
  'unionfind.c',
  'utf8.c',
  'vec.c',
  'warn.c',
)

subdir('extra')

toolkit_include = include_directories('.')
toolkit_needs = [dependency('threads'), dependency('iconv'), cc.find_library('m', required: false)]

toolkit = static_library(
  'aoc',
  toolkit_sources,
  extra_sources,
  include_directories: toolkit_include,
  dependencies: toolkit_needs,
  install: not meson.is_subproject(),
)

aoc_dep = declare_dependency(
  link_with: toolkit,
  include_directories: toolkit_include,
  dependencies: toolkit_needs,
)
meson.override_dependency('aoc', aoc_dep)

if not meson.is_subproject()
  install_headers('aoc.h')
  install_subdir('aoc', install_dir: get_option('includedir'), install_tag: 'devel')
  import('pkgconfig').generate(toolkit, description: 'A toolkit for Advent of Code puzzles')
endif

# <aoc/equations.h> is a library of its own, so that nothing else needs GMP and GLPK.
equations_needs = [
  cc.find_library('glpk', has_headers: 'glpk.h', required: get_option('equations')),
  cc.find_library('gmp', has_headers: 'gmp.h', required: get_option('equations')),
]
with_equations = equations_needs[0].found() and equations_needs[1].found()
if with_equations
  equations = static_library(
    'aoc-equations',
    equations_sources,
    include_directories: toolkit_include,
    dependencies: equations_needs,
    install: not meson.is_subproject(),
  )
  equations_dep = declare_dependency(link_with: equations, dependencies: [aoc_dep, equations_needs])
  meson.override_dependency('aoc-equations', equations_dep)
  if not meson.is_subproject()
    import('pkgconfig').generate(
      equations,
      description: 'Exact linear equations for the aoc toolkit',
      requires: toolkit,
    )
  endif
endif
