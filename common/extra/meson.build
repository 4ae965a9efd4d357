# The sources behind the headers that <aoc.h> leaves out. NAME.c and NAME_*.c serve <aoc/NAME.h>.
extra_sources = files(
  'debug.c',
  'debug_values.c',
  'graph.c',
  'graph_cliques.c',
  'graph_cut.c',
  'graph_distances.c',
  'graph_order.c',
  'graph_text.c',
  'json.c',
  'json_parse.c',
  'memo.c',
  'memo_store.c',
)

equations_sources = files(
  'equations.c',
  'equations_lattice.c',
  'equations_least.c',
  'equations_matrix.c',
)
