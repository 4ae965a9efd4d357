#pragma once

#include <aoc/str.h>

// Prints safe text on stdout; or, if that is a terminal and the text does not fit, becomes the
// user's pager and does not return.
void pager_show(Str text);
