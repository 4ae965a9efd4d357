// What the commands that show a puzzle's page share.
#pragma once

#include "cli/select.h"
#include "puzzle/puzzle_page.h"

#define OPTION_REFRESH \
    { OPT_REFRESH, NULL, "fetch the page again, as after solving elsewhere" }

// The page, as --offline and --refresh ask, with part 2 in it if --part asks for that. Stops if
// there is none.
Page puzzle_text_page(const Context *context, PuzzleId id);

// Part 1 or 2, or both for 0, wrapped for stdout.
Str puzzle_text_wrapped(const Page *page, int part);
