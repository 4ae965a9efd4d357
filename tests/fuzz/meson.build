# tests/fuzz/run builds this, in a folder where everything is instrumented.
if cc.get_id() == 'clang'
  flood_readers = []
  foreach name : ['boards', 'cells', 'doubts', 'game_id', 'moves', 'prose', 'replay', 'rows']
    flood_readers += meson.project_source_root() / 'days' / 'flood' / name + '.c'
  endforeach
  executable(
    'fuzz',
    run_command(list_sources, '!', '-path', './seeds/*', check: true).stdout().split(),
    flood_readers,
    dependencies: runner_dep,
    link_args: '-fsanitize=fuzzer',
    build_by_default: false,
  )
endif
