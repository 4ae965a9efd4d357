#include "solve/record.h"

#include "base/path.h"
#include "base/text.h"
#include "solve/judge.h"
#include "workspace/answers.h"
#include "workspace/cases.h"
#include "workspace/history.h"

bool record_is_possible(const Case *input_case, Error *error) {
    return (input_case->name && !input_case->bundled) ||
           error_set(
               error, EXIT_USAGE,
               "--record needs a case of your own: copy %s into the puzzle's folder in inputs/",
               str_eq(input_case->path, "-") ? "the input" : path_shown(input_case->path));
}

bool record_replaces(const PartResult *part) {
    // A wrong answer that has a reason was rejected by the site, and is not recorded at all.
    return part_has_answer(part) && part->status == STATUS_WRONG && !part->reason &&
           part->expected.trust == TRUST_RECORDED;
}

// Returns a note about what was done, or NULL.
static const char *record_part(Case *input_case, PartResult *part, bool wanted) {
    Expected before = input_case->expected[part->part - 1];
    if (!part->answer.data || (part->status == STATUS_CORRECT && before.trust > TRUST_GUESSED))
        return NULL;
    if (part->reading >= READING_GUESS)
        return text_format(
            "not recorded, as aoc is unsure of the output: write part%d = ANSWER in %s", part->part,
            path_shown(input_case->ini.path));
    if (!wanted || !part_has_answer(part) ||
        history_why_wrong(input_case, part->part, part->answer))
        return "not recorded";
    if (!answers_set(input_case, part->part, (Expected){TRUST_RECORDED, part->answer}))
        return "not recorded: the site accepted another answer";

    part->check = CHECK_NONE; // it was about the answer that was expected before
    bool changed = before.text.data && !str_eq(before.text, part->answer);
    return text_format("recorded in %s%s%s", path_shown(input_case->ini.path),
                       changed ? ", in place of " : "", changed ? before.text.data : "");
}

bool record_answers(Result *result, Parts parts, Error *error) {
    bool answered = false;
    result_each_part(part, result) answered |= part->answer.data != NULL;
    if (!answered) return true;

    int lock;
    Result recorded = *result;
    if (!case_begin_edit(&recorded.input_case, &lock, error)) return false;
    result_each_part(part, &recorded)
        part_add_note(part, record_part(&recorded.input_case, part, parts & part->part));
    if (!case_commit_edit(&recorded.input_case, lock, error)) return false;
    judge_result(&recorded);
    *result = recorded;
    return true;
}
