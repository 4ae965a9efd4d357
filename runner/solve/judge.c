#include "solve/judge.h"

#include "base/text.h"
#include "workspace/history.h"

// The status of a part whose answer, if it has one, is not compared with anything.
static const Status STATUS_OF[] = {
    [ENDING_ANSWERED] = STATUS_OK,       [ENDING_APPROXIMATE] = STATUS_APPROXIMATE,
    [ENDING_UNSOLVED] = STATUS_UNSOLVED, [ENDING_SKIPPED] = STATUS_SKIPPED,
    [ENDING_ERROR] = STATUS_ERROR,       [ENDING_NOT_COMPILED] = STATUS_COMPILE_ERROR,
    [ENDING_CRASHED] = STATUS_CRASH,     [ENDING_TIMED_OUT] = STATUS_TIMEOUT,
};

bool judge_matches(const PartResult *part, Str expected) {
    return part->reading != READING_NOTHING &&
           answer_matches(part->answer, part->picture, expected);
}

static Status decide(const PartResult *part, const Case *input_case, const char **reason) {
    Expected expected = part->expected;
    *reason = NULL;
    if (part->ending != ENDING_ANSWERED) return STATUS_OF[part->ending];

    if (part_has_answer(part) && part->reading != READING_GUESS && expected.trust != TRUST_ACCEPTED)
        *reason = history_why_wrong(input_case, part->part, part->answer);
    if (*reason) return STATUS_WRONG;

    if (expected.trust == TRUST_NONE) return part->answer.data ? STATUS_OK : STATUS_UNSOLVED;
    if (part->check ? part->check == CHECK_PASSED : judge_matches(part, expected.text))
        return STATUS_CORRECT;
    if (expected.trust != TRUST_GUESSED) return STATUS_WRONG;
    *reason = text_format("differs from %s, which is only a guess from the puzzle's page",
                          expected.text.data);
    return STATUS_OK;
}

void judge_part(PartResult *part, Expected expected, const Case *input_case) {
    part->expected = expected;
    part->status = decide(part, input_case, &part->reason);
}

void judge_result(Result *result) {
    const Case *input_case = &result->input_case;
    result_each_part(part, result)
        judge_part(part, input_case->expected[part->part - 1], input_case);
}
