runner_sources += files(
  'compile.c',
  'diagnostics.c',
  'jobs.c',
  'manifest.c',
  'toolchain.c',
)
