# `aoc` compiles days by itself. Meson compiles them as well, for the warnings and the linter, but
# only on request, so that no day can break the runner's build.
found = run_command('find', meson.current_source_dir(), '-name', '[!.]*.c', check: true)
day_sources = []
foreach path : found.stdout().split('\n')
  if path != ''
    day_sources += path
  endif
endforeach

if day_sources.length() > 0
  static_library('days', day_sources, dependencies: aoc_dep, build_by_default: false)
endif
