#include "cli/record.h"

#include "base/path.h"
#include "cli/stop.h"
#include "workspace/answers.h"

void record_require_case(const Case *subject) {
    if (subject->bundled || !subject->name)
        stop_usage("--record needs a case of your own: copy %s into the puzzle's folder in inputs/",
                   str_eq(subject->path, "-") ? "the input" : path_shown(subject->path));
}

// Whether the answer is wrong whatever the user recorded, because the site has said so.
static bool site_rejected(PartResult part, Case subject) {
    subject.expected[part.part - 1] = (Expected){0};
    part.status = STATUS_OK;
    part_judge(&part, &subject, CHECK_NONE);
    return part.status == STATUS_WRONG;
}

static void record_part(Case *subject, PartResult *part) {
    Expected before = subject->expected[part->part - 1];
    if (part->status == STATUS_CORRECT && before.trust > TRUST_GUESSED) return;
    if (!part_has_answer(part)) {
        if (part->answer.data)
            part_add_note(part,
                          part->is_output
                              ? "not recorded: write the word that is the answer in the case's .ini"
                              : "not recorded");
    } else if (site_rejected(*part, *subject)) {
        part_add_note(part, "not recorded");
    } else if (!answers_set(subject, part->part, (Expected){TRUST_RECORDED, part->answer})) {
        part_add_note(part, "not recorded: the site accepted another answer");
    } else {
        bool changed = before.text.data && !str_eq(before.text, part->answer);
        if (before.trust == TRUST_GUESSED) part->note = NULL;
        part_add_note(part,
                      str_format("recorded in %s%s%s", path_shown(subject->ini.path),
                                 changed ? ", in place of " : "", changed ? before.text.data : "")
                          .data);
        part->status = STATUS_CORRECT;
        part->expected = subject->expected[part->part - 1];
    }
}

bool record_answers(Result *result, Error *error) {
    bool answered = false;
    result_each_part(part, result) answered |= part->answer.data != NULL;
    if (!answered) return true;

    int lock;
    Result recorded = *result;
    if (!answers_begin(&recorded.subject, &lock, error)) return false;
    result_each_part(part, &recorded) record_part(&recorded.subject, part);
    if (!answers_commit(&recorded.subject, lock, error)) return false;
    *result = recorded;
    return true;
}
