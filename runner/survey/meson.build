runner_sources += files(
  'habits.c',
  'layout.c',
  'naming.c',
  'needs.c',
  'old_inputs.c',
  'search.c',
  'settings.c',
  'survey.c',
  'tree.c',
)
