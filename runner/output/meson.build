runner_sources += files(
  'answers.c',
  'find.c',
  'labels.c',
  'noise.c',
  'pictures.c',
  'plain.c',
  'sections.c',
  'tokens.c',
  'values.c',
)
