// A film as an animated GIF that loops.
#pragma once

#include <aoc/str.h>

#include "base/error.h"
#include "show/film.h"

enum { GIF_LIMIT_MIB = 8, GIF_MOST_PIXELS = 2000 };

// `size` is in pixels, at most GIF_MOST_PIXELS each way. The film is thinned until the file is
// within the limit.
bool gif_encode(Film *film, Point size, Str *bytes, Error *error);
