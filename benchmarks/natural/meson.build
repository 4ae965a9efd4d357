# `aoc` compiles these days by itself. Meson does so only on request, for the warnings and the linter.
natural_days = static_library(
  'natural-days',
  run_command(list_sources, check: true).stdout().split(),
  dependencies: aoc_dep,
  override_options: never_run,
  build_by_default: false,
)
