#include "report/remarks.h"

#include <aoc/set.h>

#include "base/say.h"
#include "base/text.h"
#include "report/results.h"
#include "report/trace.h"

typedef Set(Str) Said;

// "2022/12 part 1", with the case and the variant where there are several results to tell apart.
static const char *whose(Results results, const Result *result, const PartResult *part,
                         bool shared) {
    Words words = {0};
    words_add(&words, puzzle_id_text(result->module.id));
    if (!str_eq(result->module.variant, DEFAULT_VARIANT)) words_add(&words, result->module.variant);
    if (results.len > 1 && part->status != STATUS_COMPILE_ERROR)
        words_add(&words, results_case_name(&result->input_case));
    if (!shared) words_add(&words, result_step_name(part->part));
    return words_join(words, " ");
}

static void say_failure(Results results, const Result *result, const PartResult *part, Said *said) {
    const PartResult *other = &result->parts[result->part_count - 1 - (part - result->parts)];
    bool shared = other != part && str_eq(error_text(&other->error), error_text(&part->error));
    const char *message =
        text_format("%s: %s", whose(results, result, part, shared), error_text(&part->error));
    if (!set_add(said, str_of(message))) return;
    if (part->detail && set_add(said, str_of(part->detail))) say("%s", part->detail);
    // A compile error that has a line is whole in the detail, in the form that editors know.
    if (part->status == STATUS_COMPILE_ERROR && part->error.line > 0 &&
        str_contains(part->detail, part->error.message))
        return;
    say_error(&(Error){.message = message});
    // A fault in the input is told in full by its message, unless a helper of the user's found it.
    const Trace *trace = part->error.trace;
    bool in_input = str_eq(part->error.file, result->input_case.path);
    if (in_input ? trace && trace->calls.len > 1 && !result->module.bundled
                 : trace || part->status == STATUS_CRASH)
        trace_say(&part->error, !in_input);
}

static void say_note(const char *who, const PartResult *part, bool brief) {
    const char *remark = part_remark(part);
    if (part->status == STATUS_APPROXIMATE)
        say_warning("%s: the answer is approximate%s%s", who, remark ? ": " : "",
                    remark ? remark : "");
    else if (remark && part_missed_guess(part))
        say_warning("%s: %s", who, remark);
    else if (remark && (!brief || status_failed(part->status)))
        say("%s: %s", who, remark);
}

void remarks_say_warnings(Warnings warnings) {
    vec_each(warning, &warnings)
        say_warning(
            "%s", error_text(&(Error){EXIT_FINE, warning->message, warning->file, warning->line}));
}

void remarks_say(Results results, bool brief) {
    Said said = {0};
    vec_each(result, &results) {
        result_each_part(part, result) {
            if (part->error.message) say_failure(results, result, part, &said);
            bool shared = result->own_main && result->part_count == 2 &&
                          str_eq(part_remark(&result->parts[0]), part_remark(&result->parts[1]));
            if (!shared || part == result->parts)
                say_note(whose(results, result, part, shared), part, brief);
        }
    }
}

void remarks_say_wrong(Results results) {
    vec_each(result, &results) {
        result_each_part(part, result) {
            if (part->status == STATUS_WRONG && part->expected.text.data)
                say_error(&(Error){.message = text_format("%s: wrong: expected %s",
                                                          whose(results, result, part, false),
                                                          part->expected.text.data)});
        }
    }
}
