#include "model/result.h"

#include "base/text.h"
#include "model/whole_number.h"

Result result_start(const Module *module, const Case *input_case, Parts parts) {
    Result result = {*module, *input_case};
    for (int part = 1; part <= 2; part++)
        if (parts & part) result.parts[result.part_count++].part = part;
    return result;
}

const char *status_name(Status status) {
    static const char *const names[] = {
        [STATUS_OK] = "ok",
        [STATUS_CORRECT] = "correct",
        [STATUS_APPROXIMATE] = "approximate",
        [STATUS_UNSOLVED] = "unsolved",
        [STATUS_SKIPPED] = "skipped",
        [STATUS_WRONG] = "wrong",
        [STATUS_ERROR] = "error",
        [STATUS_COMPILE_ERROR] = "compile_error",
        [STATUS_CRASH] = "crash",
        [STATUS_TIMEOUT] = "timeout",
    };
    return names[status];
}

const char *result_step_name(int step) {
    static const char *const names[] = {"prepare", "part 1", "part 2", "total"};
    return names[step];
}

bool answer_matches(Str answer, Str picture, Str expected) {
    // The site was sent the plain digits of an answer such as 12.000000.
    return str_eq(answer, expected) || str_eq(whole_number_read(answer).text, expected) ||
           (picture.len > 0 && str_eq(picture, expected));
}

bool part_has_answer(const PartResult *part) {
    return part->ending == ENDING_ANSWERED && part->reading != READING_NOTHING;
}

static const char *joined(const char *first, const char *second) {
    return first && second ? text_format("%s; %s", first, second) : first ? first : second;
}

void part_add_note(PartResult *part, const char *note) { part->note = joined(part->note, note); }

const char *part_remark(const PartResult *part) { return joined(part->reason, part->note); }

bool part_missed_guess(const PartResult *part) {
    return part->expected.trust == TRUST_GUESSED && part->status != STATUS_COMPILE_ERROR &&
           (part->status == STATUS_OK || status_failed(part->status));
}

bool result_failed(const Result *result) {
    return status_failed(result->parts[0].status) ||
           status_failed(result->parts[result->part_count - 1].status);
}

bool result_is_timed_whole(const Result *result) {
    return result->own_main && result->total.ns &&
           result->module.programs.items[0].parts == BOTH_PARTS;
}

Timing result_time(const Result *result, int step) {
    result_each_part(part, result) {
        if (part->part == step) return part->time;
    }
    return step == RESULT_PREPARE ? result->prepare
           : step == RESULT_TOTAL ? result->total
                                  : (Timing){0};
}

Warnings results_warnings(Results results) {
    Warnings warnings = {0};
    vec_each(result, &results) {
        result_each_part(part, result) warnings_extend(&warnings, part->warnings);
    }
    return warnings;
}

ExitStatus results_exit_status(Results results) {
    ExitStatus status = EXIT_FINE;
    vec_each(result, &results) {
        result_each_part(part, result) {
            if (status_failed(part->status) && status == EXIT_FINE) status = EXIT_FAILED;
            if (part->error.status > status) status = part->error.status;
        }
    }
    return status;
}
