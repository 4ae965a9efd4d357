// Confirms or drops an example's answer that was guessed from the puzzle's page. A day that the
// site has accepted shows which is right. A failure to write the example's .ini draws only a
// warning.
#pragma once

#include "model/result.h"

// Makes the guess for a part a recorded answer.
void guessed_answers_confirm(Case *example, int part);

// Removes the guess for a part, and says so. It is not guessed again.
void guessed_answers_drop(Case *example, int part);

// Drops each guess that a day missed, if these results also show that day giving the accepted
// answer for the same part, and no variant giving the guess.
void guessed_answers_drop_contradicted(Results results);
