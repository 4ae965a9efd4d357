# A suite links the builds of the modules that it tests. A build has a symbol, under which the suite
# finds its AocDay, sources under days/, and perhaps flags:
#
#   'suite': {'day_fast': {'sources': ['2022/01-name.c'], 'flags': ['-march=native']}},
#
# `compiled_days` gathers the sources that get no flags, so that days/ need not compile them again.
compiled_days = []
suites = {
  'unstable_windows': {'ground': {'sources': ['2022/23-unstable-diffusion/ground.c']}},
  'short_days': {
    'day01': {'sources': ['2022/01-calorie-counting.c']},
    'day05': {'sources': ['2022/05-supply-stacks.c']},
    'day09': {'sources': ['2022/09-rope-bridge.c']},
    'day10': {'sources': ['2022/10-cathode-ray-tube.c']},
    'day11': {'sources': ['2022/11-monkey-in-the-middle.c']},
    'day15': {'sources': ['2022/15-beacon-exclusion-zone.c']},
    'day18': {'sources': ['2022/18-boiling-boulders.c']},
    'day24': {'sources': ['2022/24-blizzard-basin.c']},
  },
  'hard_days': {
    'packets': {'sources': ['2022/13-distress-signal.c']},
    'valves': {'sources': ['2022/16-proboscidea-volcanium.c']},
    'riddle': {'sources': ['2022/21-monkey-math.c']},
  },
}

# A tuned day is built once as its plain variant, with the files that the variants share, and its
# solver once for each path through <aoc/lanes.h> that this machine can run.
vector_flags = {
  'native': ['-march=native'],
  'avx2': ['-march=native', '-mno-avx512f'],
  'sse2': [],
  'portable': ['-U__SSE2__'],
}
on_x86 = host_machine.cpu_family() == 'x86_64'
if not on_x86
  vector_flags = {'native': []}
endif
foreach day : [
  ['hill_climbing', 'hills', '2022/12-hill-climbing', 'search', ['terrain.c']],
  ['unstable_diffusion', 'elves', '2022/23-unstable-diffusion', 'spread', ['ground.c']],
]
  plain = []
  foreach file : [day[3] + '.plain.c', 'generate.c', 'show.c'] + day[4]
    plain += day[2] / file
  endforeach
  builds = {day[1] + '_plain': {'sources': plain}}
  foreach path, flags : vector_flags
    builds += {day[1] + '_' + path: {'sources': [day[2] / day[3] + '.c'], 'flags': flags}}
  endforeach
  suites += {day[0]: builds}
endforeach

modules = {}
foreach name, builds : suites
  libraries = []
  foreach symbol, build : builds
    flags = cc.get_supported_arguments(build.get('flags', []))
    sources = []
    foreach source : build['sources']
      sources += meson.project_source_root() / 'days' / source
    endforeach
    compiled_days += flags == [] ? sources : []
    libraries += static_library(
      symbol,
      sources,
      c_args: ['-DAOC_DAY_SYMBOL=' + symbol] + flags,
      dependencies: aoc_dep,
      build_by_default: false,
    )
  endforeach
  modules += {name: libraries}
endforeach
modules += {'short_days_models': modules['short_days']}

foreach name, libraries : modules
  program = executable(
    name,
    name + '.c',
    link_with: libraries,
    dependencies: support_dep,
    build_by_default: false,
  )
  test(name, program, suite: 'days', timeout: 300)
endforeach

# Flood's search spans several files, whose names would clash if its builds shared a program.
flood_files = {
  'reader': ['boards', 'cells', 'doubts', 'game_id', 'moves', 'prose', 'rows'],
  'board': ['generate', 'greedy', 'regions', 'replay', 'round_robin', 'show'],
  'search': ['flood', 'batch', 'beam', 'bound', 'sieve', 'slices', 'solve', 'tree'],
  'plain': ['flood', 'solve.plain'],
}
flood_builds = {
  'reader': ['reader', []],
  'board': ['board', []],
  'plain': ['plain', ['-DAOC_DAY_SYMBOL=flood_plain', '-Dboard_solve=board_solve_plain']],
}
flood_paths = on_x86 ? ['native', 'avx2', 'portable'] : ['native']
foreach path : flood_paths
  flags = cc.get_supported_arguments(vector_flags[path])
  flood_builds += {path: ['search', ['-DAOC_DAY_SYMBOL=flood'] + flags]}
endforeach

flood = {}
foreach name, build : flood_builds
  sources = []
  foreach file : flood_files[build[0]]
    sources += meson.project_source_root() / 'days' / 'flood' / file + '.c'
  endforeach
  compiled_days += build[1] == [] ? sources : []
  flood += {
    name: static_library(
      'flood_' + name,
      sources,
      c_args: build[1],
      dependencies: aoc_dep,
      build_by_default: false,
    ),
  }
endforeach

flood_search = static_library(
  'flood_search',
  'flood_search.c',
  dependencies: support_dep,
  build_by_default: false,
)
flood_suites = {'flood': [['flood.c'], [], flood_paths[-1]]}
foreach path : flood_paths
  flood_suites += {'flood_search_' + path: [[], [flood_search], path]}
endforeach
foreach name, suite : flood_suites
  program = executable(
    name,
    suite[0],
    link_whole: suite[1],
    link_with: [flood[suite[2]], flood['plain'], flood['board'], flood['reader']],
    dependencies: support_dep,
    build_by_default: false,
  )
  test(name, program, suite: 'days', timeout: 300)
endforeach
