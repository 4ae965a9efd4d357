#include "workspace/result.h"

#include <ctype.h>
#include <strings.h>

#include "workspace/guesses.h"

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

bool part_has_answer(const PartResult *part) {
    return part->answer.data && !part->is_output && part->status != STATUS_APPROXIMATE;
}

void part_add_note(PartResult *part, const char *note) {
    part->note = part->note ? str_format("%s; %s", part->note, note).data : note;
}

// Whether a word goes on at index `at` of the text, looking in direction `step`. So 31 is a word of
// "Part 1: 31." but not of "-31", "3.31" or "31,5".
static bool word_goes_on(Str text, ptrdiff_t at, int step) {
    if (at < 0 || at >= text.len) return false;
    unsigned char c = (unsigned char)text.data[at];
    if (isalnum(c) || c == '_' || (c == '-' && step < 0)) return true;
    ptrdiff_t next = at + step;
    return (c == '.' || c == ',') && next >= 0 && next < text.len &&
           isdigit((unsigned char)text.data[next]) && isdigit((unsigned char)text.data[at - step]);
}

// The 1 of "Part 1:" is no answer.
static bool is_label(Str text, ptrdiff_t from, ptrdiff_t to) {
    return from >= 5 && strncasecmp(text.data + from - 5, "part ", 5) == 0 && to < text.len &&
           text.data[to] == ':';
}

static bool has_word(Str text, Str word) {
    for (ptrdiff_t from = 0; word.len > 0; from++) {
        ptrdiff_t skipped = str_find(str_slice(text, from, text.len), word);
        if (skipped < 0) break;
        from += skipped;
        ptrdiff_t to = from + word.len;
        if (!word_goes_on(text, from - 1, -1) && !word_goes_on(text, to, 1) &&
            !is_label(text, from, to))
            return true;
    }
    return false;
}

static void heed_guesses(PartResult *part, const Case *subject) {
    const char *objection = guesses_objection(subject, part->part, part->answer);
    if (!objection) return;
    part->status = STATUS_WRONG;
    part_add_note(part, objection);
}

void part_judge(PartResult *part, const Case *subject, Check check) {
    Expected expected = subject->expected[part->part - 1];
    if (part->status == STATUS_OK && part_has_answer(part) && expected.trust != TRUST_ACCEPTED)
        heed_guesses(part, subject);
    if (part->status != STATUS_OK || expected.trust == TRUST_NONE) return;

    bool right = check ? check == CHECK_PASSED
                 : part->is_output
                     ? has_word(part->answer, expected.text)
                     : str_eq(part->answer, expected.text) ||
                           (part->picture.len > 0 && str_eq(part->picture, expected.text));
    if (right) {
        part->status = STATUS_CORRECT;
        if (part->is_output) part->answer = expected.text;
        part->is_output = false;
    } else if (expected.trust == TRUST_GUESSED) {
        part_add_note(part,
                      str_format("differs from %s, which is only a guess from the puzzle's page",
                                 expected.text.data)
                          .data);
    } else {
        part->status = STATUS_WRONG;
    }
}

bool part_is_doubted(const PartResult *part) {
    return part->expected.trust == TRUST_GUESSED && part->status != STATUS_COMPILE_ERROR &&
           (part->status == STATUS_OK || status_failed(part->status));
}

bool result_failed(const Result *result) {
    return status_failed(result->parts[0].status) ||
           status_failed(result->parts[result->part_count - 1].status);
}

Timing result_time(const Result *result, int step) {
    result_each_part(part, result) {
        if (part->part == step) return part->time;
    }
    return step == RESULT_PREPARE ? result->prepare
           : step == RESULT_TOTAL ? result->total
                                  : (Timing){0};
}

void result_fail(Result *result, Status status, Error error, const char *detail) {
    result_each_part(part, result) {
        *part = (PartResult){part->part, status, .expected = part->expected, .error = error,
                             .detail = detail};
    }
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
