// The day interface and the toolkit. <aoc/day.h> is the day interface alone.
#pragma once

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "aoc/arena.h"
#include "aoc/clock.h"
#include "aoc/day.h"
#include "aoc/deque.h"
#include "aoc/fail.h"
#include "aoc/grid.h"
#include "aoc/map.h"
#include "aoc/point.h"
#include "aoc/random.h"
#include "aoc/set.h"
#include "aoc/show.h"
#include "aoc/str.h"
#include "aoc/strbuf.h"
#include "aoc/utf8.h"
#include "aoc/vec.h"
