runner_sources += files(
  'json.c',
  'leaderboard.c',
  'marked_table.c',
  'prose_markdown.c',
  'prose_wrap.c',
  'remarks.c',
  'results.c',
  'stars.c',
  'table.c',
)
