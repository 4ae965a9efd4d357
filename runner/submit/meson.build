runner_sources += files(
  'computed.c',
  'example_files.c',
  'examples.c',
  'fetch.c',
  'new_day.c',
  'page_answers.c',
  'post.c',
  'puzzle_page.c',
  'send.c',
  'submission.c',
)
