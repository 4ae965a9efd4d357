# A suite links the builds of the modules that it tests. A build has a symbol, under which the suite
# finds its AocDay, sources under days/, and perhaps flags:
#
#   'suite': {'day_fast': {'sources': ['2022/01-name.c'], 'flags': ['-march=native']}},
suites = {
}

foreach name, builds : suites
  modules = []
  foreach symbol, build : builds
    sources = []
    foreach source : build['sources']
      sources += meson.project_source_root() / 'days' / source
    endforeach
    modules += static_library(
      symbol,
      sources,
      c_args: ['-DAOC_DAY_SYMBOL=' + symbol] + cc.get_supported_arguments(build.get('flags', [])),
      dependencies: aoc_dep,
      build_by_default: false,
    )
  endforeach
  program = executable(
    name,
    name + '.c',
    link_with: modules,
    dependencies: support_dep,
    build_by_default: false,
  )
  test(name, program, suite: 'days', timeout: 300)
endforeach
