if not add_languages('cpp', native: false, required: false)
  subdir_done()
endif

# Both sides are tuned for this processor, as days are.
native = cc.get_supported_arguments('-march=native')

executable(
  'toolkit-benchmark',
  'main.c',
  'ours.c',
  'theirs.cpp',
  toolkit_sources,
  c_args: native,
  cpp_args: native,
  include_directories: toolkit_include,
  dependencies: toolkit_needs,
  override_options: ['cpp_std=c++17'],
  build_by_default: false,
)
