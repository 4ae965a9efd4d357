// A puzzle's page: reading the saved copy, and fetching a new one.
#pragma once

#include "page/page.h"
#include "workspace/cases.h"

// Fails if there is no saved copy, or if it is damaged.
bool pages_read_saved(const Workspace *workspace, PuzzleId id, Page *page, Error *error);

// Fetches the page and saves it. Without any cookie that is the public page, which has only part 1
// and never replaces the user's own. `*page` is changed only on success.
bool pages_fetch(const Workspace *workspace, PuzzleId id, Page *page, Error *error);
