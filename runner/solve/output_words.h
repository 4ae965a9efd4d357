// Looking for an expected answer in what a program printed.
#pragma once

#include <aoc/str.h>

// 31 is a word of "Part 1: 31.", but not of "-31" or "3.31".
bool output_has_word(Str text, Str word);
