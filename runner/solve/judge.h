// The one place where a part gets its status, from the facts that running it gathered.
#pragma once

#include "model/result.h"

// Whether the part's answer is `expected` to the letter, as text or as a picture.
bool judge_matches(const PartResult *part, Str expected);

// Sets the part's `expected`, `status` and `reason`. The case tells which answers the site has
// rejected. A part may be judged again when more is known.
void judge_part(PartResult *part, Expected expected, const Case *input_case);

// Judges each part against the result's own case.
void judge_result(Result *result);
