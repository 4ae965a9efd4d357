runner_sources += files(
  'answers.c',
  'cases.c',
  'events.c',
  'guesses.c',
  'input.c',
  'modules.c',
  'resources.c',
  'templates.c',
  'workspace.c',
)
