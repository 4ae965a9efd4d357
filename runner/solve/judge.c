#include "solve/judge.h"

#include "base/text.h"
#include "model/whole_number.h"
#include "printout/find.h"
#include "workspace/history.h"

// The status of a part whose answer, if it has one, is not compared with anything.
static const Status STATUS_OF[] = {
    [ENDING_ANSWERED] = STATUS_OK,       [ENDING_APPROXIMATE] = STATUS_APPROXIMATE,
    [ENDING_UNSOLVED] = STATUS_UNSOLVED, [ENDING_SKIPPED] = STATUS_SKIPPED,
    [ENDING_ERROR] = STATUS_ERROR,       [ENDING_NOT_COMPILED] = STATUS_COMPILE_ERROR,
    [ENDING_CRASHED] = STATUS_CRASH,     [ENDING_TIMED_OUT] = STATUS_TIMEOUT,
};

bool judge_matches(const PartResult *part, Str expected) {
    if (part->is_output) return false;
    // The site was sent the plain digits of an answer such as 12.000000.
    return str_eq(part->answer, expected) ||
           str_eq(whole_number_read(part->answer).text, expected) ||
           (part->picture.len > 0 && str_eq(part->picture, expected));
}

// Whether the order of the output gave this part the answer that is expected of the other one.
static bool is_swapped(const PartResult *part, const Case *input_case) {
    Expected other = input_case->expected[2 - part->part];
    return part->printout.shared && other.trust && part_has_answer(part) &&
           judge_matches(part, other.text);
}

// Where the reading of a program's output is in doubt, the expected answer decides which of the
// values it is. Text is always in some doubt, as it may be several words or lines.
static bool is_in_output(const PartResult *part, const Case *input_case) {
    Printout printout = part->printout;
    Str expected = part->expected.text, context = printout.context;
    if (str_contains(expected, "\n")) return output_find(printout.output, expected) >= 0;
    // Words that we cannot read may say which value is which, as in "top three: 29", "most: 31".
    if (printout.contested && is_swapped(part, input_case))
        return output_find(context, expected) >= 0;
    // Two values in order are both answers, unless the case shows that only part 1 is solved.
    bool one_solved = !input_case->expected[1].trust && part->expected.trust != TRUST_COMPUTED;
    bool contested = printout.contested && (!printout.shared || one_solved);
    if (!part->is_output && !printout.is_guess && !contested) {
        bool is_number = str_to_int(expected, &(int64_t){0});
        if (is_number || (printout.shared && output_find(expected, part->answer) < 0)) return false;
    }
    Str first = input_case->expected[0].text;
    ptrdiff_t at = part->part == 2 && printout.shared ? output_find(context, first) : -1;
    if (at >= 0) context = str_slice(context, at + first.len, context.len);
    return output_find(context, expected) >= 0;
}

static Status decide(const PartResult *part, const Case *input_case, const char **reason) {
    Expected expected = part->expected;
    *reason = NULL;
    if (part->ending != ENDING_ANSWERED) return STATUS_OF[part->ending];

    if (part_has_answer(part) && !part->printout.is_guess && expected.trust != TRUST_ACCEPTED)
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
    bool printed = part->ending == ENDING_ANSWERED && part->printout.output.len > 0;
    if (printed && expected.trust != TRUST_NONE &&
        (judge_matches(part, expected.text) || is_in_output(part, input_case))) {
        if (!judge_matches(part, expected.text)) {
            part->printout.searched =
                (part->printout.is_guess || part->printout.contested) && part->picture.len == 0;
            part->answer = expected.text;
        }
        part->is_output = part->printout.is_guess = false;
    }
    part->status = decide(part, input_case, &part->reason);
}

void judge_result(Result *result) {
    const Case *input_case = &result->input_case;
    result_each_part(part, result)
        judge_part(part, input_case->expected[part->part - 1], input_case);
}
