// What goes with results, on stderr: errors, notes and warnings.
#pragma once

#include "workspace/result.h"

// If `brief`, the notes on parts that need no attention are left out.
void remarks_say(Results results, bool brief);

// Names the wrong answers, for when no table shows them.
void remarks_say_wrong(Results results);
