runner_sources += files(
  'calendar.c',
  'code_blocks.c',
  'example_first.c',
  'example_guess.c',
  'example_reader.c',
  'example_wording.c',
  'html.c',
  'leaderboard.c',
  'page.c',
  'prose.c',
  'sentences.c',
  'verdict.c',
)
