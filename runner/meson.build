fs = import('fs')
python = find_program('python3')

# The installed program finds its files by these paths from its own folder, so it can be moved.
relative = 'import os, sys; print(os.path.relpath(sys.argv[1], sys.argv[2]), end="")'
bin_dir = get_option('prefix') / get_option('bindir')
data_dir = get_option('prefix') / get_option('datadir') / 'aoc'
libexec_dir = get_option('prefix') / get_option('libexecdir') / 'aoc'

config = configuration_data()
config.set_quoted('AOC_VERSION', meson.project_version())
config.set_quoted('AOC_CONTACT', get_option('contact'))
foreach name, folder : {'AOC_BIN_TO_DATA': data_dir, 'AOC_BIN_TO_LIBEXEC': libexec_dir}
  config.set_quoted(name, run_command(python, '-c', relative, folder, bin_dir, check: true).stdout())
endforeach
configure_file(output: 'config.h', configuration: config)

runner_sources = files(
  'base/address.c',
  'base/cleanup.c',
  'base/error.c',
  'base/file.c',
  'base/folder.c',
  'base/json.c',
  'base/machine.c',
  'base/path.c',
  'base/process.c',
  'base/say.c',
  'base/screen.c',
  'base/terminal.c',
  'base/units.c',
  'base/words.c',

  'cli/args.c',
  'cli/bench_outputs.c',
  'cli/choose_case.c',
  'cli/commands.c',
  'cli/commands/bench.c',
  'cli/commands/debug.c',
  'cli/commands/examples.c',
  'cli/commands/fetch.c',
  'cli/commands/generate.c',
  'cli/commands/init.c',
  'cli/commands/leaderboard.c',
  'cli/commands/list.c',
  'cli/commands/login.c',
  'cli/commands/new.c',
  'cli/commands/read.c',
  'cli/commands/run.c',
  'cli/commands/show.c',
  'cli/commands/stars.c',
  'cli/commands/submit.c',
  'cli/commands/test.c',
  'cli/commands/watch.c',
  'cli/complete.c',
  'cli/cross_check.c',
  'cli/deliver.c',
  'cli/generated.c',
  'cli/help.c',
  'cli/measure.c',
  'cli/params.c',
  'cli/prompt.c',
  'cli/reading.c',
  'cli/record.c',
  'cli/saves.c',
  'cli/select.c',
  'cli/solve.c',
  'cli/stop.c',
  'cli/submit_result.c',

  'compile/compile.c',
  'compile/diagnostics.c',
  'compile/jobs.c',
  'compile/manifest.c',
  'compile/toolchain.c',

  'exec/frame.c',
  'exec/interpret.c',
  'exec/launch.c',
  'exec/monitor.c',
  'exec/outcome.c',
  'exec/request.c',
  'exec/sanitizer.c',

  'report/bench.c',
  'report/canvas.c',
  'report/chart.c',
  'report/film.c',
  'report/gif.c',
  'report/json.c',
  'report/pager.c',
  'report/palette.c',
  'report/player.c',
  'report/readme.c',
  'report/remarks.c',
  'report/results.c',
  'report/table.c',

  'site/account.c',
  'site/calendar.c',
  'site/client.c',
  'site/contact.c',
  'site/cookie.c',
  'site/example_guess.c',
  'site/examples.c',
  'site/fetched.c',
  'site/html.c',
  'site/inputs.c',
  'site/leaderboard.c',
  'site/pace.c',
  'site/page.c',
  'site/pages.c',
  'site/prose.c',
  'site/prose_markdown.c',
  'site/prose_wrap.c',
  'site/standings.c',
  'site/submit.c',
  'site/transport.c',
  'site/verdict.c',

  'workspace/answers.c',
  'workspace/baseline.c',
  'workspace/cases.c',
  'workspace/events.c',
  'workspace/guesses.c',
  'workspace/ini.c',
  'workspace/ini_value.c',
  'workspace/input.c',
  'workspace/modules.c',
  'workspace/puzzle_id.c',
  'workspace/resources.c',
  'workspace/result.c',
  'workspace/templates.c',
  'workspace/timing.c',
  'workspace/workspace.c',
)

runner_needs = declare_dependency(
  include_directories: include_directories('.'),
  compile_args: '-D_GNU_SOURCE',
  dependencies: [
    aoc_dep,
    dependency('gumbo'),
    dependency('cgif', version: '>=0.3.0'),
    dependency('jansson'),
  ],
)

# Everything but main(), for the tests as well.
runner_dep = declare_dependency(
  link_with: static_library('runner', runner_sources, dependencies: runner_needs),
  dependencies: runner_needs,
)

# `aoc` compiles the harness into each day's program. This is for the warnings and the linter.
harness = static_library(
  'harness',
  files(
    'harness/main.c',
    'harness/no_day.c',
    'harness/reports.c',
    'harness/request.c',
    'harness/sample.c',
    'harness/statics.c',
    'harness/steps.c',
  ),
  dependencies: aoc_dep,
  build_by_default: false,
)
