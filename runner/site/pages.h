// The saved page of a puzzle.
#pragma once

#include "page/page.h"
#include "workspace/cases.h"

typedef enum {
    PAGE_SAVED,   // never ask the site
    PAGE_CURRENT, // ask if there is none, or if it is known to be behind; else make do with it
    PAGE_FRESH,   // always ask
} Freshness;

// Also records the answers that the page shows, for the user's own input; a page that was just
// fetched brings that input if need be. Without any cookie it is the public page, of part 1 alone.
bool pages_load(const Workspace *workspace, PuzzleId id, Freshness freshness, Page *page,
                Error *error);
