// The user's own inputs. Each is fetched once, and saved byte for byte. Errors have EXIT_SITE.
#pragma once

#include "workspace/cases.h"

// Whether the user has a cookie anywhere, even a malformed one.
bool site_has_cookie(void);

// Saves the puzzle's OWN_CASE, unless it is there. An empty file does not count.
bool site_fetch_input(const Workspace *workspace, PuzzleId id, Error *error);

// The same just after the unlock, when a 404 may only mean that the site's clock is a little
// behind ours. It then tries a few more times.
bool site_fetch_new_input(const Workspace *workspace, PuzzleId id, Error *error);

// Fetches it even if it is there. If it differs, the old one is kept, and `*old_path` says where;
// else that is NULL.
bool site_refetch_input(const Workspace *workspace, PuzzleId id, const char **old_path,
                        Error *error);

// Whether an input of this puzzle has been fetched on this machine, and the user's is a different
// one, whose answers the site will not expect. `own` must have been read.
bool site_input_differs(PuzzleId id, const Case *own);
