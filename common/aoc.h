// The day interface and the toolkit. <aoc/day.h> is the day interface alone.
//
// Macros evaluate each argument once, and a container after the others, which may therefore move
// it. Only STR_ARG() and grid_like() repeat an argument.
#pragma once

#include <ctype.h>
#include <inttypes.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "aoc/arena.h"
#include "aoc/bitset.h"
#include "aoc/clock.h"
#include "aoc/cycle.h"
#include "aoc/day.h"
#include "aoc/deque.h"
#include "aoc/fail.h"
#include "aoc/grid.h"
#include "aoc/heap.h"
#include "aoc/intervals.h"
#include "aoc/letters.h"
#include "aoc/map.h"
#include "aoc/math.h"
#include "aoc/md5.h"
#include "aoc/names.h"
#include "aoc/parallel.h"
#include "aoc/parse.h"
#include "aoc/point.h"
#include "aoc/point3.h"
#include "aoc/points.h"
#include "aoc/random.h"
#include "aoc/search.h"
#include "aoc/set.h"
#include "aoc/show.h"
#include "aoc/sort.h"
#include "aoc/str.h"
#include "aoc/strbuf.h"
#include "aoc/unionfind.h"
#include "aoc/utf8.h"
#include "aoc/vec.h"
