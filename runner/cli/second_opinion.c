#include "cli/second_opinion.h"

#include "base/path.h"
#include "base/say.h"
#include "base/text.h"
#include "report/remarks.h"
#include "report/results.h"

// A slip may also be why a part gave no answer. But whoever chose a time limit is not kept waiting,
// and a program that has never given an answer more often lacks a setting than has a slip.
static bool failure_is_doubtful(const PartResult *part, OpinionOptions asked) {
    bool is_patient = asked.patience == OPINION_PATIENT;
    switch (part->status) {
    case STATUS_CRASH: return part->lacks_cause;
    case STATUS_TIMEOUT:
        return is_patient || !(asked.solve.timeout_is_chosen || part_missed_guess(part));
    case STATUS_ERROR: return part->lacks_cause && (is_patient || part->expected.text.data);
    default: return false;
    }
}

static Parts doubtful_parts(const Result *result, Doubt doubt, OpinionOptions asked) {
    Parts parts = 0;
    result_each_part(part, result) {
        if (part->ending > ENDING_APPROXIMATE
                ? failure_is_doubtful(part, asked)
                : asked.solve.build == BUILD_SANITIZED || part->status == STATUS_WRONG ||
                      part_missed_guess(part) ||
                      (doubt == DOUBT_UNLESS_CORRECT && part->status != STATUS_CORRECT))
            parts |= part->part;
    }
    return result->used_keyboard ? 0 : parts & asked.solve.parts;
}

static const char *verdict_of(const Result *result, const Opinion *opinion, Patience patience) {
    bool is_wrong = false, has_failed = false, has_warnings = false;
    result_each_part(part, result) {
        if (!(opinion->parts & part->part)) continue;
        is_wrong |= part->status == STATUS_WRONG || part_missed_guess(part);
        has_failed |= part->ending > ENDING_APPROXIMATE;
        has_warnings |= part->warnings.len > 0;
    }
    const char *gaps = words_join(opinion->gaps, "; ");
    bool wants_time = patience == OPINION_BRIEF && !has_failed && opinion->wants_time;
    if (*gaps)
        return text_format("the second opinion is incomplete: %s%s", gaps,
                           wants_time ? ". --sanitize gives it more time" : "");
    if (opinion->leads.len > 0) return "the second opinion found only what may be meant";
    if (has_warnings || has_failed) return "the second opinion found nothing more";
    return is_wrong ? "the second opinion found no slip" : "confirmed by a second opinion";
}

static void say_verdict(const Result *result, const Opinion *opinion, bool names_case,
                        Patience patience) {
    Words whose = {0};
    words_add(&whose, puzzle_id_text(result->module.id),
              str_eq(result->module.variant, DEFAULT_VARIANT) ? NULL : result->module.variant,
              names_case ? results_case_name(&result->input_case) : NULL,
              opinion->parts == BOTH_PARTS ? NULL : result_step_name((int)opinion->parts));
    if (opinion->slips.len == 0)
        say("%s: %s", words_join(whose, " "), verdict_of(result, opinion, patience));
    vec_each(lead, &opinion->leads)
        say("note: %s:%lld: %s", path_shown(lead->file), (long long)lead->line, lead->message);
    vec_each(tool, &opinion->missing) say("The second opinion has to do without %s.", *tool);
}

bool second_opinion(const Context *context, Results results, Doubt doubt, OpinionOptions options) {
    fflush(stdout);
    bool says = !args_has(context->args, OPT_JSON) || options.patience == OPINION_HURRIED;
    bool is_finished = true;
    Words explained = {0}; // one slip is enough for a day that has many wrong cases
    Warnings said = {0};
    vec_each(result, &results) {
        OpinionOptions asked = options;
        if (options.solve.build == BUILD_SANITIZED && options.patience == OPINION_BRIEF)
            asked.patience = OPINION_PATIENT;
        asked.solve.parts = doubtful_parts(result, doubt, asked);
        if (words_contain(explained, result->module.path) && options.solve.build != BUILD_SANITIZED)
            continue;
        Opinions opinions = opinion_take(&context->workspace, result, asked);
        vec_each(opinion, &opinions) {
            vec_each(slip, &opinion->slips) {
                if (warnings_add(&said, *slip) && says) remarks_say_warnings((Warnings){slip, 1});
                words_add_once(&explained, result->module.path);
            }
            say_verdict(result, opinion, results.len > 1, asked.patience);
            is_finished &= !opinion->was_hurried;
        }
    }
    // A submission takes an opinion of its own first.
    bool will_submit = args_has(context->args, OPT_SUBMIT) && options.patience != OPINION_HURRIED;
    Warnings warnings = results_warnings(results);
    vec_each(warning, &warnings) {
        if (warning->is_suspicion && says && !will_submit)
            remarks_say_warnings((Warnings){warning, 1});
    }
    return is_finished;
}
