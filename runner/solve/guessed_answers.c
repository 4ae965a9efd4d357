#include "solve/guessed_answers.h"

#include "base/path.h"
#include "base/say.h"
#include "workspace/answers.h"
#include "workspace/cases.h"

// Returns whether the file was changed. The user may have edited the guess since it was read.
static bool settle(Case *example, int part, bool is_right) {
    if (example->bundled) return false;
    Str guess = example->expected[part - 1].text;
    Error error;
    int lock;
    if (case_begin_edit(example, &lock, &error)) {
        Expected now = example->expected[part - 1];
        bool is_same = now.trust == TRUST_GUESSED && str_eq(now.text, guess);
        if (is_same && is_right) answers_set(example, part, (Expected){TRUST_RECORDED, guess});
        if (is_same && !is_right) answers_drop_guess(example, part);
        if (case_commit_edit(example, lock, &error)) return is_same;
    }
    say_warning("%s", error_text(&error));
    return false;
}

void guessed_answers_confirm(Case *example, int part) { settle(example, part, true); }

void guessed_answers_drop(Case *example, int part) {
    Str guess = example->expected[part - 1].text;
    if (settle(example, part, false))
        say("Dropped the guess 'part%d = %.*s' from %s: the site accepts the day, which does not "
            "give it.",
            part, STR_ARG(guess), path_shown(example->ini.path));
}

static bool is_contradicted(Results results, const Result *missed, int number) {
    bool is_accepted = false;
    vec_each(result, &results) {
        result_each_part(part, result) {
            if (part->part != number || part->status != STATUS_CORRECT) continue;
            if (str_eq(result->input_case.path, missed->input_case.path)) return false;
            is_accepted |= part->expected.trust == TRUST_ACCEPTED &&
                           str_eq(result->module.path, missed->module.path) &&
                           puzzle_id_compare(result->module.id, missed->module.id) == 0;
        }
    }
    return is_accepted;
}

void guessed_answers_drop_contradicted(Results results) {
    vec_each(result, &results) {
        result_each_part(part, result) {
            Case example = result->input_case;
            if (part_missed_guess(part) && is_contradicted(results, result, part->part))
                guessed_answers_drop(&example, part->part);
        }
    }
}
