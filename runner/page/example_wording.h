// What the wording of a sentence says about examples. `words` are those of a Sentence.
#pragma once

#include "page/example.h"

// "Consider another list:", "For example:"
bool wording_announces_example(const char *words);

// "Here are two lists:"
bool wording_announces_several(const char *words);

// "Here are some more examples:". Unlike "for example", this always leaves the current example.
bool wording_turns_to_other_example(const char *words);

// "Using the same list as above"
bool wording_looks_back(const char *words);

// "In the example, ...", but not "For example, ...".
bool wording_mentions_example(const char *words);

// "After two rounds, this becomes:"
bool wording_continues_working(const char *words);

// A question, or a remark on the real input: "Unlike the example, yours has 25 sleighs."
bool wording_is_about_real_input(const char *words);

// "Now there are 25 sleighs", "Your sleigh holds 500": this may be a rule rather than a result.
bool wording_may_state_rule(const char *words);

// "The example had one sleigh": in part 2 this tells what held before, and no new result.
bool wording_recalls_part_one(const char *words);

// "The other weighs 100": this is about one of several things, and does not say which.
bool wording_names_other(const char *words);

// Whether the value at `at` in the words is a setting of the rules, as in "multiply by 25" or "load
// it on 25 sleighs": it counts something that `questions` do not ask for, and nothing announces it
// as a result.
bool wording_is_setting(const char *words, ptrdiff_t at, const char *questions);

// An index into the examples so far, or this for one that cannot be told.
enum { UNKNOWN_EXAMPLE = -1 };
typedef Vec(ptrdiff_t) ExampleIndices;

// What a sentence can refer to.
typedef struct {
    Examples so_far;
    int part; // that the sentence is in

    // If two examples stand side by side, all the words after them; or NULL.
    const char *later_words;
} Referents;

// The examples that a sentence names, in order: "the first weighs", "the larger example above".
ExampleIndices wording_named_examples(const char *words, const Referents *referents);
