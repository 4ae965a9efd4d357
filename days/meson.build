# `aoc` compiles days by itself. Meson compiles them as well, for the warnings and the linter, but
# only on request, so that no day can break the runner's build.
found = run_command('find', meson.current_source_dir(), '-name', '[!.]*.c', check: true)
sources = []
foreach source : found.stdout().strip().split('\n')
  sources += source in compiled_days ? [] : source
endforeach
days = static_library(
  'days',
  sources,
  meson.project_source_root() / 'templates/template.c',
  dependencies: aoc_dep,
  override_options: never_run,
  build_by_default: false,
)
alias_target('modules', days, natural_days, harness)
