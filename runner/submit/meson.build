runner_sources += files(
  'computed.c',
  'examples.c',
  'post.c',
  'send.c',
  'submission.c',
)
