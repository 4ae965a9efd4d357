runner_sources += files(
  'account.c',
  'client.c',
  'contact.c',
  'cookie.c',
  'fetched.c',
  'inputs.c',
  'pace.c',
  'pages.c',
  'standings.c',
  'transport.c',
)
