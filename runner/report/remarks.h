// What goes with results, on stderr: errors, notes and warnings.
#pragma once

#include "model/result.h"

// The errors and the notes. If `brief`, the notes on parts that need no attention are left out.
void remarks_say(Results results, bool brief);

// Each on a line, with its FILE:LINE.
void remarks_say_warnings(Warnings warnings);

// Names the wrong answers, for when no table shows them.
void remarks_say_wrong(Results results);
