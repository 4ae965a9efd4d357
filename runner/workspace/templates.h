// The files that `aoc init` and `aoc new` start from.
#pragma once

#include "model/puzzle_id.h"
#include "workspace/workspace.h"

// One of those that come with aoc.
bool templates_read(const char *name, Str *text, Error *error);

// The workspace's template.c, or else ours.
bool templates_read_day(const Workspace *workspace, Str *text, Error *error);

// Replaces {{puzzle}}, {{year}}, {{day}} and {{title}}. The title, which may be NULL, loses
// whatever could end a comment or a string.
Str templates_fill(Str text, PuzzleId id, const char *title);

// Replaces {{url}} with the address of a puzzle's page, or removes it for NULL.
Str templates_fill_url(Str text, const char *url);

// Where a new module goes in a workspace: days/2022/12-hill-climbing.c
const char *templates_day_path(PuzzleId id, const char *title);
