#include "solve/solve.h"

#include "base/path.h"
#include "base/say.h"
#include "solve/attempt.h"
#include "solve/judge.h"
#include "solve/opinion.h"
#include "solve/printed_answers.h"

static Result result_without_run(const Module *module, const Case *input_case, Parts parts,
                                 PartResult facts) {
    Result result = result_start(module, input_case, parts);
    result_each_part(part, &result) {
        facts.part = part->part;
        *part = facts;
    }
    judge_result(&result);
    return result;
}

Result solve_without_input(const Module *module, const Case *input_case, Parts parts, Error error) {
    return result_without_run(module, input_case, parts,
                              (PartResult){.ending = ENDING_ERROR, .error = error});
}

Result solve_skipped(const Module *module, const Case *input_case, Parts parts,
                     const char *reason) {
    return result_without_run(module, input_case, parts,
                              (PartResult){.ending = ENDING_SKIPPED, .note = reason});
}

// What the `.check` of `checker` says of a part's answer, which another program may have given.
static Check ask_check(const Workspace *workspace, const Build *checker, const Case *input_case,
                       SolveOptions options, const PartResult *part, Str expected) {
    options.parts = part->part;
    options.silent = true;
    RunTask task = {part->part, {expected, expected}, {part->answer, part->answer}};
    return attempt_parts(workspace, checker, input_case, &options, task).result.parts[0].check;
}

static bool needs_check(const PartResult *part, Str expected) {
    return !part->check && part_has_answer(part) && expected.data && !judge_matches(part, expected);
}

// A variant that has no `.check` of its own uses that of the puzzle's first variant.
static void borrow_check(const Workspace *workspace, const Build *build, const Case *input_case,
                         const SolveOptions *options, PartResult *part, Str expected) {
    if (!needs_check(part, expected) || !build->module.first_variant) return;
    Build first = compile_module(workspace, build->module.first_variant, build->kind);
    part->check = ask_check(workspace, &first, input_case, *options, part, expected);
}

// Points an error that is about a parameter at the line that set it, and not at the input.
static void locate_param_errors(Result *result, Params given) {
    const Ini *ini = &result->input_case.ini;
    result_each_part(part, result) {
        if (!part->bad_param) continue;
        const IniItem *item = words_contain(params_names(given), part->bad_param)
                                  ? NULL
                                  : ini_find(ini, "params", part->bad_param);
        part->error.file = item ? ini->path : NULL;
        part->error.line = item ? item->line : 0;
    }
}

// Warns of parameters that the day never read, or that stand outside [params].
static void warn_of_params(const Result *result, Params given) {
    // A part that stopped early might have read more.
    result_each_part(part, result) {
        if (!part->answer.data && part->ending != ENDING_UNSOLVED) return;
    }
    const Case *input_case = &result->input_case;
    Words read = params_names(result->params_read),
          set = params_names(params_merged(input_case->params, given));
    // A case's parameter may be for the part that was not run.
    Words due = result->part_count == 2 ? set : params_names(given);
    vec_each(name, &due) {
        if (!words_contain(read, *name))
            say_warning("%s never read the parameter '%s'%s", puzzle_id_text(result->module.id),
                        *name, words_hint(read, *name));
    }
    vec_each(name, &read) {
        const IniItem *stray = ini_find(&input_case->ini, "", *name);
        if (stray && !words_contain(set, *name))
            say_warning("%s:%lld: %s is ignored: put a line [params] above it",
                        path_shown(input_case->ini.path), (long long)stray->line, *name);
    }
}

Result solve(const Workspace *workspace, const Build *build, const Case *input_case,
             const SolveOptions *options) {
    RunTask task = {options->parts,
                    {input_case->expected[0].text, input_case->expected[1].text},
                    .peaks = options->peaks};
    Attempt attempt = attempt_parts(workspace, build, input_case, options, task);
    crash_explain(workspace, build, *options, &attempt);

    Result *result = &attempt.result;
    result_each_part(part, result)
        borrow_check(workspace, build, input_case, options, part, task.expected[part->part - 1]);
    locate_param_errors(result, options->params);
    if (!options->silent) warn_of_params(result, options->params);
    opinion_drop_refuted(result);
    judge_result(result);
    printed_answers_warn(result, !options->silent);
    return *result;
}

PartResult solve_compare(const Workspace *workspace, const Build *build, const Case *input_case,
                         const SolveOptions *options, PartResult part, Str other_answer) {
    if (part.output.data && !judge_matches(&part, other_answer)) {
        // The other part counts as solved, with an answer that matches no value.
        Str known[2] = {str_of(""), str_of("")};
        known[part.part - 1] = other_answer;
        Result again = {build->module, .parts = {part}, .part_count = 1};
        printed_answers_read(&again, part.output, known);
        part = again.parts[0];
    }
    part.check = CHECK_NONE;
    if (needs_check(&part, other_answer))
        part.check = ask_check(workspace, build, input_case, *options, &part, other_answer);
    borrow_check(workspace, build, input_case, options, &part, other_answer);
    // What the site has rejected says nothing about whether two runs agree.
    judge_part(&part, (Expected){TRUST_COMPUTED, other_answer}, &(Case){0});
    return part;
}
