#include "cli/solve.h"

#include "base/machine.h"
#include "base/say.h"
#include "cli/params.h"
#include "cli/stop.h"
#include "exec/interpret.h"

enum { BOUNDED_SECONDS = 60, EXPLAINING_SECONDS = 30, SANITIZERS_MIB = 512 };

// A block that was wrongly taken for the example can send a day into an endless loop.
enum { GUESSED_SECONDS = 5 };

SolveOptions solve_options(const Context *context, bool bounded) {
    const Args *args = context->args;
    const Workspace *workspace = &context->workspace;
    double timeout = workspace->timeout_s ? (double)workspace->timeout_s : BOUNDED_SECONDS;
    int64_t memory_mib = workspace->memory_mib ? workspace->memory_mib : machine_memory() / 2 >> 20;
    SolveOptions options = {
        .parts = (Parts)args_int(args, "part", 1, 2, BOTH_PARTS),
        .limits = {args_real(args, "timeout", 0, 1e6, bounded ? timeout : 0),
                   args_int(args, "memory", 1, 100000000, memory_mib) << 20},
        .sanitize = args_has(args, "sanitize"),
    };
    Words params = args_all(args, "param");
    vec_each(param, &params) {
        if (str_find(*param, "=") < 1) stop_usage("--param takes NAME=VALUE, not '%s'", *param);
        Str value = str_of(*param), name = str_cut(&value, "=");
        params_set(&options.params, str_cstr(name), value.data);
    }
    return options;
}

static Result blank_result(const Module *module, const Case *subject, Parts parts) {
    Result result = {*module, *subject};
    for (int part = 1; part <= 2; part++)
        if (parts & part)
            result.parts[result.part_count++] =
                (PartResult){part, .expected = subject->expected[part - 1]};
    return result;
}

Result solve_unstarted(const Module *module, const Case *subject, const SolveOptions *options,
                       Status status, Error error) {
    Result result = blank_result(module, subject, options->parts);
    result_fail(&result, status, error, NULL);
    return result;
}

Request solve_request(const Context *context, const Module *module, const Case *subject,
                      const SolveOptions *options, const char *program) {
    Request request = {program,
                       TASK_RUN,
                       options->parts,
                       subject->input,
                       params_merged(subject, options->params),
                       .expected = {subject->expected[0].text, subject->expected[1].text},
                       .limits = options->limits,
                       .sanitized = options->sanitize,
                       .silent = options->silent,
                       .peaks = options->peaks,
                       .label = puzzle_id_text(module->id)};
    bool guessed = options->parts & case_answered_parts(subject, TRUST_GUESSED) &&
                   !(options->parts & case_answered_parts(subject, TRUST_RECORDED));
    if (guessed && request.limits.timeout > GUESSED_SECONDS && !args_has(context->args, "timeout"))
        request.limits.timeout = GUESSED_SECONDS;
    const Workspace *workspace = &context->workspace;
    request.sources =
        (Sources){module->bundled ? workspace->resources : workspace->root, workspace->resources};
    return request;
}

const char *solve_program(const Context *context, const Module *module, BuildKind kind) {
    Build build = compile_module(&context->workspace, module, kind);
    if (build.program) return build.program;
    if (build.log) say("%s", build.log);
    stop(&build.error);
}

// Returns a zeroed outcome, and fails the result, if the module does not compile or start.
static Outcome attempt(const Context *context, const SolveOptions *options, const Str *claims,
                       Result *result) {
    Build build = compile_module(&context->workspace, &result->module, solve_build_kind(options));
    Request request =
        solve_request(context, &result->module, &result->subject, options, build.program);
    if (claims) memcpy(request.claims, claims, sizeof request.claims);
    Outcome outcome;
    if (build.program && launch(&request, &outcome, &build.error)) {
        interpret_run(&request, &outcome, result);
        return outcome;
    }
    result_fail(result, build.log ? STATUS_COMPILE_ERROR : STATUS_ERROR, build.error, build.log);
    return (Outcome){0};
}

static void take_explanation(PartResult *part, const PartResult *explained, bool ran_out) {
    if (explained->status == STATUS_CRASH && explained->error.file) {
        const char *symptom = part->error.message;
        part->error = explained->error;
        if (!str_eq(symptom, explained->error.message))
            part->error.message = str_format("%s; %s", explained->error.message, symptom).data;
    } else if (!ran_out) {
        part_add_note(
            part,
            explained->status == STATUS_COMPILE_ERROR
                ? "the sanitizers that would find the cause are not installed for this compiler"
                : "sanitizers could not find the line; try 'aoc debug'");
    }
}

// Runs the parts that crashed for no known reason again, under sanitizers, to learn where and why.
static void explain_crashes(const Context *context, SolveOptions options, const Outcome *outcome,
                            Result *result) {
    bool ran_out = false;
    for (int step = 0; step < STEP_COUNT; step++)
        ran_out |= outcome->steps[step].state == STEP_OUT_OF_MEMORY;
    options.parts = 0;
    result_each_part(part, result) {
        if (part->status == STATUS_CRASH && interpret_wants_sanitizers(outcome, part->part))
            options.parts |= part->part;
    }
    if (!options.parts || options.sanitize) return;

    say_progress("%s crashed: looking for the cause with sanitizers",
                 puzzle_id_text(result->module.id));
    options.sanitize = options.silent = true;
    // An overrun shows at once, while a true need for memory is not worth meeting twice.
    options.limits.memory = (ran_out ? 0 : options.limits.memory) + ((int64_t)SANITIZERS_MIB << 20);
    if (ran_out || (options.limits.timeout > 0 && options.limits.timeout < EXPLAINING_SECONDS))
        options.limits.timeout = EXPLAINING_SECONDS;
    Result again = blank_result(&result->module, &result->subject, options.parts);
    attempt(context, &options, NULL, &again);
    result_each_part(part, &again) take_explanation(result_part(result, part->part), part, ran_out);
}

static Check check_of(const Outcome *outcome, int part) {
    unsigned flags = outcome->steps[part].flags;
    return flags & DONE_CHECK_PASSED ? CHECK_PASSED
           : flags & DONE_CHECKED    ? CHECK_FAILED
                                     : CHECK_NONE;
}

// A variant without `.check` borrows the default's, for an answer that differs.
static Check borrowed_check(const Context *context, SolveOptions options, const Result *result,
                            const PartResult *part) {
    const Module *first = modules_of(&context->catalogue, result->module.id).items;
    if (part->status != STATUS_OK || part->is_output || !part->expected.text.data ||
        str_eq(part->answer, part->expected.text) || str_eq(first->variant, result->module.variant))
        return CHECK_NONE;
    options.parts = part->part;
    options.silent = true;
    Result checked = blank_result(first, &result->subject, part->part);
    Outcome outcome = attempt(context, &options, (Str[]){part->answer, part->answer}, &checked);
    return check_of(&outcome, part->part);
}

Result solve(const Context *context, const Module *module, const Case *subject,
             const SolveOptions *options) {
    Result result = blank_result(module, subject, options->parts);
    Outcome outcome = attempt(context, options, NULL, &result);
    explain_crashes(context, *options, &outcome, &result);
    params_take_blame(&result, options->params);

    bool finished = true;
    result_each_part(part, &result) {
        finished &= part->answer.data || part->status == STATUS_UNSOLVED;
        part_judge(part, subject,
                   outcome.features & DAY_CHECKS
                       ? check_of(&outcome, part->part)
                       : borrowed_check(context, *options, &result, part));
    }
    if (finished && !options->silent) params_warn(&result, options->params);
    return result;
}
