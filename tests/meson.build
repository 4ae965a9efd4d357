# Each suite is a program of its own: one file that defines test_suite(), and this library.
support = static_library(
  'support',
  'support/main.c',
  'support/support.c',
  dependencies: [aoc_dep, check_dep],
  build_by_default: false,
)
support_dep = declare_dependency(
  link_with: support,
  include_directories: include_directories('.'),
  dependencies: [aoc_dep, check_dep],
)

subdir('common')
subdir('days')
if with_runner
  subdir('runner')
  subdir('systems')
  subdir('e2e')
  subdir('fuzz')
endif
