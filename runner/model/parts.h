#pragma once

// A set of a puzzle's parts. A part's number is also its bit, so `parts & 2` asks for part 2.
typedef int Parts;

enum { BOTH_PARTS = 3 };
