#include "cli/second_opinion.h"

#include "base/say.h"
#include "base/text.h"
#include "report/remarks.h"
#include "report/results.h"

static Parts doubtful_parts(const Result *result, Doubt doubt, SolveOptions options) {
    Parts parts = 0;
    result_each_part(part, result) {
        if (options.build == BUILD_SANITIZED || part->status == STATUS_WRONG ||
            part_missed_guess(part) ||
            (doubt == DOUBT_UNLESS_CORRECT && part->status != STATUS_CORRECT))
            parts |= part->part;
    }
    return result->used_keyboard ? 0 : parts & options.parts;
}

static void say_verdict(const Result *result, const Opinion *opinion, bool names_case) {
    bool is_wrong = false, has_warnings = false;
    result_each_part(part, result) {
        if (!(opinion->parts & part->part)) continue;
        is_wrong |= part->status == STATUS_WRONG || part_missed_guess(part);
        has_warnings |= part->warnings.len > 0;
    }
    Words whose = {0};
    words_add(&whose, puzzle_id_text(result->module.id),
              str_eq(result->module.variant, DEFAULT_VARIANT) ? NULL : result->module.variant,
              names_case ? results_case_name(&result->input_case) : NULL,
              opinion->parts == BOTH_PARTS ? NULL : result_step_name((int)opinion->parts));
    const char *verdict =
        opinion->gaps.len > 0
            ? text_format("the second opinion is incomplete: %s", words_join(opinion->gaps, "; "))
        : has_warnings ? "the second opinion found nothing more"
        : is_wrong     ? "the second opinion found no slip"
                       : "confirmed by a second opinion";
    if (opinion->slips.len == 0) say("%s: %s", words_join(whose, " "), verdict);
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
        asked.solve.parts = doubtful_parts(result, doubt, options.solve);
        if (words_contain(explained, result->module.path) && options.solve.build != BUILD_SANITIZED)
            continue;
        Opinions opinions = opinion_take(&context->workspace, result, asked);
        vec_each(opinion, &opinions) {
            vec_each(slip, &opinion->slips) {
                if (warnings_add(&said, *slip) && says) remarks_say_warnings((Warnings){slip, 1});
                words_add_once(&explained, result->module.path);
            }
            say_verdict(result, opinion, results.len > 1);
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
