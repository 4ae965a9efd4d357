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

# aoc-site is the only program that loads libcurl.
curl_dep = dependency('libcurl', version: '>=7.66')
aoc_site_address = files('aoc_site_address.c')
