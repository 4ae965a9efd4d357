// `aoc run --record`: stores a result's answers in its case.
#pragma once

#include "model/result.h"

// Fails for a case that cannot keep answers.
bool record_is_possible(const Case *input_case, Error *error);

// Whether recording this part would replace an answer that the user wrote or recorded.
bool record_replaces(const PartResult *part);

// Stores the exact answers of those parts, but never over one that the site accepted, and judges
// the result again. Each part's note says what was done.
bool record_answers(Result *result, Parts parts, Error *error);
