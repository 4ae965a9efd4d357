// The tokens that could be answers, and the choice among them.
#pragma once

#include "printout/tokens.h"

// How much a value looks like an answer, in rising order.
typedef enum {
    RANK_NONE,
    RANK_DOUBTFUL, // it may be a time, or it is a picture without letters
    RANK_WEAK,     // an ordinary word, or an aside in brackets
    RANK_STRONG,   // a number, or text that is no ordinary word
} Rank;

typedef enum {
    POSITION_ALONE,      // nothing but a label and other values comes before it on its line
    POSITION_INTRODUCED, // by a colon, an equals sign, an arrow or "is"
    POSITION_IN_SENTENCE,
} Position;

typedef struct {
    Str text;
    Rank rank;
    Position position;
    int64_t line;
    bool ends_clause; // a comma or a semicolon follows it
    Str picture;      // that the text was read from, or empty
    bool is_piece;    // other tokens are joined to it
    Str whole;        // it with those
    Str opening;      // the word that starts its line, or empty if a number does
} Value;

typedef Vec(Value) Values;

// Adds a value. A list of thousands forgets its oldest, since answers come after debugging output.
void values_add(Values *values, Value value);

// Adds the values among the tokens from `from` up to `to`. The last day has a notation of its own.
void values_collect(Tokens tokens, ptrdiff_t from, ptrdiff_t to, int64_t line, bool last_day,
                    Values *values);

Rank values_best_rank(Values values);

// Leaves out what a loop seems to have printed: the values of the many lines that start alike,
// except the very last. A guess is best made among the rest. If no others remain, all do.
Values values_outside_loops(Values values);

// The likeliest answer among the values, which has no rank if there is none.
Value values_choose_one(Values all, bool *certain);

// The likeliest answers of both parts, when only their order tells them apart.
void values_choose_two(Values all, Value chosen[2], bool *certain);
