runner_sources += files(
  'frame.c',
  'input_use.c',
  'interpret.c',
  'launch.c',
  'monitor.c',
  'outcome.c',
  'printed.c',
  'request.c',
  'sanitizer.c',
  'scratch.c',
)
