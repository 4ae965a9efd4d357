// Private to the toolkit: decides whether a table's keys get a box, and how large.
#pragma once

#include "aoc/table.h"

// The bounds of a box. The volume is 0 for none.
typedef struct {
    uint32_t origin[AOC_MOST_AXES], extent[AOC_MOST_AXES];
    size_t volume;
} BoxPlan;

// A box around all the table's keys and its present box, with space to grow; or none, if too few of
// its cells would be used.
BoxPlan key_box_plan(const AocTable *table, AocShape shape) AOC_LINK(key_box_plan);

// The bounds that a box (or NULL) has now.
BoxPlan key_box_bounds(const AocKeyBox *box) AOC_LINK(key_box_bounds);

// Enters every item in the table's box, which is empty and holds all their keys.
void key_box_fill(const AocTable *table, AocShape shape) AOC_LINK(key_box_fill);
