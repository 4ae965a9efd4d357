// The library's copy of each AOC_CORE function in the headers, for days that are compiled at -O0.
#undef AOC_CORE
#define AOC_CORE inline __attribute__((gnu_inline))

#include "aoc.h"
#include "aoc/internal/argument.h"
