# tests/fuzz/run builds this, with sanitizers.
if cc.get_id() == 'clang'
  flood_readers = []
  foreach name : ['boards', 'cells', 'doubts', 'game_id', 'moves', 'prose', 'replay', 'rows']
    flood_readers += meson.project_source_root() / 'days' / 'flood' / name + '.c'
  endforeach
  executable(
    'fuzz',
    run_command(list_sources, '!', '-path', './seeds/*', check: true).stdout().split(),
    flood_readers,
    c_args: for_fuzzer,
    dependencies: runner_dep,
    override_options: quickly,
    link_args: '-fsanitize=fuzzer',
    build_by_default: false,
  )
endif
