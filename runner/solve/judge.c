#include "solve/judge.h"

#include "base/text.h"
#include "model/whole_number.h"
#include "solve/output_words.h"
#include "workspace/guesses.h"

// The status of a part whose answer, if it has one, is not compared with anything.
static const Status STATUS_OF[] = {
    [ENDING_ANSWERED] = STATUS_OK,       [ENDING_APPROXIMATE] = STATUS_APPROXIMATE,
    [ENDING_UNSOLVED] = STATUS_UNSOLVED, [ENDING_SKIPPED] = STATUS_SKIPPED,
    [ENDING_ERROR] = STATUS_ERROR,       [ENDING_NOT_COMPILED] = STATUS_COMPILE_ERROR,
    [ENDING_CRASHED] = STATUS_CRASH,     [ENDING_TIMED_OUT] = STATUS_TIMEOUT,
};

bool judge_matches(const PartResult *part, Str expected) {
    if (part->is_output) return output_has_word(part->answer, expected);
    // The site was sent the plain digits of an answer such as 12.000000.
    return str_eq(part->answer, expected) ||
           str_eq(whole_number_read(part->answer).text, expected) ||
           (part->picture.len > 0 && str_eq(part->picture, expected));
}

static Status decide(const PartResult *part, const Case *input_case, const char **reason) {
    Expected expected = part->expected;
    *reason = NULL;
    if (part->ending != ENDING_ANSWERED) return STATUS_OF[part->ending];

    if (part_has_answer(part) && expected.trust != TRUST_ACCEPTED)
        *reason = guesses_objection(input_case, part->part, part->answer);
    if (*reason) return STATUS_WRONG;

    if (expected.trust == TRUST_NONE) return STATUS_OK;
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
    if (part->status == STATUS_CORRECT && part->is_output) {
        part->answer = expected.text;
        part->is_output = false;
    }
}

void judge_result(Result *result) {
    const Case *input_case = &result->input_case;
    result_each_part(part, result)
        judge_part(part, input_case->expected[part->part - 1], input_case);
}
