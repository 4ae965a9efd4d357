root = meson.project_source_root()

# The resource folder is laid out like the checkout, since `aoc` compiles days from either.
resources = get_option('datadir') / 'aoc'
foreach folder : ['common', 'days', 'runner/harness', 'templates']
  # Someone may keep notes or an input beside a day.
  others = run_command(
    'sh', '-c', 'cd "$0" && find . ! -type d ! -name "*.[ch]" ! -name "aoc_*.py" ! -name "*.supp" | cut -c3-',
    root / folder,
    check: true,
  ).stdout().split('\n')
  install_subdir(
    root / folder,
    install_dir: resources / folder,
    strip_directory: true,
    exclude_files: folder == 'templates' ? [] : others,
  )
endforeach
meson.add_install_script('prune', root, get_option('prefix') / resources)

# A checkout may hold its user's own inputs and the puzzles' text, so cases are picked by name.
cases = []
foreach name : ['sample', 'test', 'test-*']
  cases += run_command(
    'find', root / 'inputs', '-name', name + '.txt', '-o', '-name', name + '.ini',
    check: true,
  ).stdout().split('\n')
endforeach
foreach case : cases
  if case != ''
    install_data(case, install_dir: resources / fs.parent(case.split(root + '/')[-1]))
  endif
endforeach

documents = get_option('datadir') / 'doc' / 'aoc'
install_data(root / 'LICENSE', root / 'README.md', install_dir: documents)
install_subdir(root / 'docs', install_dir: documents)
foreach day : ['2022/12-hill-climbing', '2022/23-unstable-diffusion', 'flood']
  install_data(root / 'days' / day / 'README.md', install_dir: documents / 'days' / day)
endforeach

install_data(
  'completion/aoc.bash',
  rename: 'aoc',
  install_dir: get_option('datadir') / 'bash-completion' / 'completions',
)
install_data('completion/_aoc', install_dir: get_option('datadir') / 'zsh' / 'site-functions')
install_data(
  'completion/aoc.fish',
  install_dir: get_option('datadir') / 'fish' / 'vendor_completions.d',
)

if meson.can_run_host_binaries()
  custom_target(
    output: 'aoc.1',
    input: 'aoc.1.in',
    command: [executable('manual', 'manual.c', dependencies: runner_dep), '@INPUT@'],
    capture: true,
    install: true,
    install_dir: get_option('mandir') / 'man1',
  )
endif
