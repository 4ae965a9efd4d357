// Getting a puzzle's page for a command: read the saved copy, fetch a new one if need be, and
// record the answers that it shows.
#pragma once

#include "page/page.h"
#include "workspace/cases.h"

typedef enum {
    PAGE_SAVED,         // never ask the site
    PAGE_CURRENT,       // ask if there is no saved copy, or if it is known to be out of date
    PAGE_WITH_PART_TWO, // also ask if the saved copy lacks part 2
    PAGE_FRESH,         // always ask
} Freshness;

// If a copy that is out of date cannot be replaced, it is used with a warning.
bool puzzle_page_load(const Workspace *workspace, PuzzleId id, Freshness freshness, Page *page,
                      Error *error);
