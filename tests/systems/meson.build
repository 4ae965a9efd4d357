# The stand-ins for macOS need ELF. And copying all statics is an error to AddressSanitizer.
if host_machine.system() == 'linux'
  harness_folder = meson.project_source_root() / 'runner' / 'harness'
  program = executable(
    'macos',
    'macos.c',
    harness_folder / 'statics.c',
    harness_folder / 'system.c',
    c_args: ['-D__APPLE__', '-D_GNU_SOURCE'],
    include_directories: ['macos', '../../runner/harness'],
    dependencies: support_dep,
    build_by_default: false,
  )
  if get_option('b_sanitize') == 'none'
    test('macos', program, suite: 'runner', timeout: 120)
  endif
endif
