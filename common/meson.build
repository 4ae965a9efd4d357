equations_only = ['-path', './extra/equations*']
found = run_command(list_sources, '!', equations_only, check: true)
toolkit_sources = files(found.stdout().split())

toolkit_include = include_directories('.')
toolkit_needs = [dependency('threads'), dependency('iconv'), cc.find_library('m', required: false)]

toolkit = static_library(
  'aoc',
  toolkit_sources,
  c_args: for_fuzzer,
  include_directories: toolkit_include,
  dependencies: toolkit_needs,
  install: not meson.is_subproject(),
)

aoc_dep = declare_dependency(
  link_with: toolkit,
  include_directories: toolkit_include,
  dependencies: toolkit_needs,
)
meson.override_dependency('aoc', aoc_dep)

if not meson.is_subproject()
  install_headers('aoc.h')
  install_subdir('aoc', install_dir: get_option('includedir'), install_tag: 'devel')
  import('pkgconfig').generate(toolkit, description: 'A toolkit for Advent of Code puzzles')
endif

# <aoc/equations.h> is a library of its own, so that nothing else needs GMP and GLPK.
equations_needs = [
  cc.find_library('glpk', has_headers: 'glpk.h', required: get_option('equations')),
  cc.find_library('gmp', has_headers: 'gmp.h', required: get_option('equations')),
]
with_equations = equations_needs[0].found() and equations_needs[1].found()
if with_equations
  equations = static_library(
    'aoc-equations',
    run_command(list_sources, equations_only, check: true).stdout().split(),
    include_directories: toolkit_include,
    dependencies: equations_needs,
    install: not meson.is_subproject(),
  )
  equations_dep = declare_dependency(link_with: equations, dependencies: [aoc_dep, equations_needs])
  meson.override_dependency('aoc-equations', equations_dep)
  if not meson.is_subproject()
    import('pkgconfig').generate(
      equations,
      description: 'Exact linear equations for the aoc toolkit',
      requires: toolkit,
    )
  endif
endif
