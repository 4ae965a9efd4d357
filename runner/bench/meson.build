runner_sources += files(
  'baseline.c',
  'bench.c',
  'chart.c',
  'measure.c',
  'outputs.c',
  'readme.c',
  'statistics.c',
  'tables.c',
)
