toolkit_sources = files(
  'answer.c',
  'arena.c',
  'bitgrid.c',
  'clock.c',
  'deque.c',
  'fail.c',
  'grid.c',
  'grid_bfs.c',
  'grid_parse.c',
  'point.c',
  'puzzle.c',
  'show.c',
  'str.c',
  'strbuf.c',
  'table.c',
  'utf8.c',
)

toolkit_include = include_directories('.')
toolkit_needs = [dependency('threads'), cc.find_library('m', required: false)]

toolkit = static_library(
  'aoc',
  toolkit_sources,
  include_directories: toolkit_include,
  dependencies: toolkit_needs,
)

aoc_dep = declare_dependency(
  link_with: toolkit,
  include_directories: toolkit_include,
  dependencies: toolkit_needs,
)
