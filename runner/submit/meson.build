runner_sources += files(
  'computed.c',
  'example_files.c',
  'examples.c',
  'fetch.c',
  'leaderboard.c',
  'new_day.c',
  'page_answers.c',
  'post.c',
  'puzzle_page.c',
  'send.c',
  'stars.c',
  'submission.c',
)
