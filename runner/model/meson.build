runner_sources += files(
  'case.c',
  'module.c',
  'params.c',
  'prose.c',
  'puzzle_id.c',
  'result.c',
  'timing.c',
  'warning.c',
  'whole_number.c',
)
