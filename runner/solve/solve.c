#include "solve/solve.h"

#include "solve/attempt.h"
#include "solve/crash.h"
#include "solve/judge.h"
#include "solve/opinion.h"
#include "solve/params.h"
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
    params_locate_errors(result, options->params);
    if (!options->silent) params_warn(result, options->params);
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
