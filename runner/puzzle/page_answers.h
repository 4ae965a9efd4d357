// Recording the accepted answers that a puzzle's page shows, as those of the user's own input.
#pragma once

#include "page/page.h"
#include "workspace/cases.h"

// Answers are stored under the input's hash, so for a fresh page this fetches the input if need be.
// Nothing is recorded if they seem to be for another input; for a fresh page that is a failure.
bool page_answers_record(const Workspace *workspace, PuzzleId id, const Page *page, Error *error);
