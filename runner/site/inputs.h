// The user's own inputs. Each is fetched once, and saved byte for byte. Errors have EXIT_SITE.
#pragma once

#include "workspace/cases.h"

// Whether any source holds anything, even a cookie that is malformed.
bool site_has_cookie(void);

// Saves the puzzle's OWN_CASE, unless it is there. An empty file does not count.
bool site_fetch_input(const Workspace *workspace, PuzzleId id, Error *error);

// The same just after the unlock, when the site may need a few tries to agree that it is time.
bool site_fetch_new_input(const Workspace *workspace, PuzzleId id, Error *error);

// Fetches it even if it is there. If it differs, the old one is kept, and `*old_path` says where;
// else that is NULL.
bool site_refetch_input(const Workspace *workspace, PuzzleId id, const char **old_path,
                        Error *error);
