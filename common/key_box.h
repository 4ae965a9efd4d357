// Private to the toolkit: decides whether a table's keys get a box, and how large.
#pragma once

#include "aoc/internal/table.h"
#include "aoc/vec.h"

// A box around all the table's keys and its present box, with space to grow; or one of volume 0, if
// too few of its cells would be used.
AocBounds key_box_plan(const AocTable *table, AocShape shape) AOC_LINK(key_box_plan);

// Enters every item in the table's box, which is empty and holds all their keys.
void key_box_fill(const AocTable *table, AocShape shape) AOC_LINK(key_box_fill);
