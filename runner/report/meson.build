runner_sources += files(
  'json.c',
  'pager.c',
  'prose_markdown.c',
  'prose_wrap.c',
  'remarks.c',
  'results.c',
  'table.c',
)
