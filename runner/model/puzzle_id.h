// Which puzzle: a date, or a name.
#pragma once

#include <aoc/str.h>

enum { FIRST_YEAR = 2015, LAST_YEAR = 9999, LAST_DAY = 25 };

// A lock-out that is said to be longer than this is taken to be this long.
enum { LONGEST_WAIT_S = 24 * 60 * 60 };

typedef struct {
    int year, day;    // both 0 for a named puzzle
    const char *name; // NULL for a dated one
} PuzzleId;

// "2022/01" or "flood": in messages, in JSON, and as the folder of its cases.
const char *puzzle_id_text(PuzzleId id);

// By date, and then the named ones.
int puzzle_id_compare(PuzzleId a, PuzzleId b);

// Reads `12`, `day12`, `2022/12` or `flood`. A bare day gets year 0.
bool puzzle_id_parse(const char *text, PuzzleId *id);

// Removes a leading `12`, `01`, `day12` or `day_12` and returns the number; or returns -1.
int puzzle_id_take_day(Str *rest);

// The year that all of `text` spells, or 0.
int puzzle_id_year(Str text);

// Whether `text` can name a puzzle or a variant: a letter, then letters, digits, `-` and `_`.
bool puzzle_id_is_name(Str text);
