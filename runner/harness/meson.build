# `aoc` compiles the harness into each day's program. This is for the warnings and the linter.
harness = static_library(
  'harness',
  files(
    'checks.c',
    'files.c',
    'main.c',
    'no_day.c',
    'reports.c',
    'request.c',
    'sample.c',
    'stack.c',
    'statics.c',
    'steps.c',
    'system.c',
    'void_main.c',
  ),
  dependencies: aoc_dep,
  build_by_default: false,
)
