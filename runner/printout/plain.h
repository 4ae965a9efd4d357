// What a program printed, as a terminal would leave it on the screen.
#pragma once

#include <aoc/str.h>

// A NUL-terminated copy without colours and other escape sequences, and without the text that a
// carriage return overwrites.
Str output_plain(Str printed);
