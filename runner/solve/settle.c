#include "solve/settle.h"

#include "base/text.h"
#include "printout/patterns.h"
#include "solve/attempt.h"
#include "solve/judge.h"
#include "solve/printed_answers.h"
#include "workspace/cases.h"

static const char *store(const Workspace *workspace, const Module *module, const PartResult *part,
                         const char *pattern) {
    ProgramKey key = program_settings_answer_key(part->part);
    Error error;
    if (!module->section || !pattern)
        return "no pattern can be stored for this output: print a label such as \"Part 1: 31\"";
    if (!workspace_store(workspace, module->section, key, pattern, &error))
        return text_format("no pattern was stored: %s", error_text(&error));
    return text_format("stored %s under [%s] in aoc.ini", PROGRAM_KEY_NAMES[key], module->section);
}

static void settle(const Workspace *workspace, Result *result, PartResult *part,
                   const char *pattern) {
    part_add_note(part, store(workspace, &result->module, part, pattern));
    part->reading = READING_CERTAIN;
    judge_part(part, part->expected, &result->input_case);
    printed_answers_warn(result, true);
}

static void take(PartResult *part, Choice choice) {
    if (!str_eq(part->answer, choice.text)) part->picture = (Str){0};
    part->answer = str_of(str_cstr(choice.text));
    part->place = choice.place;
}

void settle_by_choice(const Workspace *workspace, Result *result, PartResult *part, Choice choice) {
    take(part, choice);
    settle(workspace, result, part, printed_answers_pattern(part, &result->input_case));
}

static const char *pattern_from_known(const PartResult *part, const Case *input_case) {
    bool is_known = part->reading == READING_CONFIRMED || part->reading == READING_CHOSEN;
    return is_known && input_case->expected[part->part - 1].trust >= TRUST_RECORDED
               ? printed_answers_pattern(part, input_case)
               : NULL;
}

// A pattern that finds the known answer of another case, and some value in this part's output.
static const char *pattern_from_other_case(const Workspace *workspace, const Build *build,
                                           SolveOptions options, PartResult *part) {
    options = solve_options_bounded(workspace, options);
    options.silent = true;
    options.parts = part->part;
    Cases cases = cases_of(workspace, &build->module);
    vec_each(other, &cases) {
        Expected *expected = &other->expected[part->part - 1];
        if (!case_read(other, &(Error){0}) || expected->trust < TRUST_RECORDED) continue;
        Result run = attempt_parts(workspace, build, other, &options, (RunTask){part->part}).result;
        const char *pattern = pattern_from_known(run.parts, other);
        Str place = pattern ? patterns_find(part->output, pattern) : (Str){0};
        if (place.len == 0) continue;
        take(part, (Choice){tokens_value_text(place), place});
        return pattern;
    }
    return NULL;
}

void settle_by_known_answer(const Workspace *workspace, const Build *build, SolveOptions options,
                            Result *result, PartResult *part) {
    if (!result->module.section) return;
    const char *pattern = pattern_from_known(part, &result->input_case);
    if (!pattern && part->doubt && part->expected.trust < TRUST_RECORDED)
        pattern = pattern_from_other_case(workspace, build, options, part);
    if (pattern) settle(workspace, result, part, pattern);
}
