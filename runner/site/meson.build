runner_sources += files(
  'account.c',
  'address.c',
  'client.c',
  'contact.c',
  'cookie.c',
  'fetched.c',
  'inputs.c',
  'pace.c',
  'pages.c',
  'standings.c',
  'transport.c',
  'unjudged.c',
)

# This is part of aoc-site, and not of the runner.
aoc_site_address += files('aoc_site_address.c')
