// Turns the path of one day's file into patterns that may fit those of the other days.
#pragma once

#include "workspace/pattern.h"

typedef struct {
    const char *pattern;
    bool says_day; // the day's number follows "day" or starts a name, unlike the 5 of "md5"
} Naming;

typedef Vec(Naming) Namings;

// Every way to read a path as a day's: 2022/day06/part1.c may be {year}/day{dd}/part{part}.c, and
// 06-tuning.c may be {dd}-tuning.c or {dd}*.c.
Namings naming_guess(const char *path);

// Whether the path of a day's file says that it solves one part.
bool naming_has_part(const char *path);

// Whether the path says that its file is a test, a template or the like.
bool naming_is_not_solution(const char *path);

// `text` with placeholders for the numbers that are the year and the day of `fields`. A day from 10
// on becomes {dd} if `padded`, and otherwise {day}.
const char *naming_generalise(const char *text, PatternFields fields, bool padded);

// The year that a text mentions most often, or 0.
int naming_year(const char *text);
