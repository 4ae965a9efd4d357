runner_sources += files(
  'calendar.c',
  'example_guess.c',
  'html.c',
  'leaderboard.c',
  'page.c',
  'prose.c',
  'verdict.c',
)
