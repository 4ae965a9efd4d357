// The site's reply to an answer.
#include "page/verdict.h"

#include "fuzz.h"
#include "model/puzzle_id.h"

void fuzz_verdict(Str bytes) {
    Verdict verdict = verdict_parse(bytes);
    AOC_ASSERT(verdict.wait_s >= 0 && verdict.wait_s <= LONGEST_WAIT_S);
    AOC_ASSERT(verdict.kind != VERDICT_TOO_SOON || verdict.wait_s > 0);
    AOC_ASSERT(verdict.kind != VERDICT_RIGHT ||
               !str_contains(verdict.text, "That's not the right answer"));
    AOC_ASSERT(!str_contains(verdict.text, "\n"));
}
