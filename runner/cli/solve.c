#include "cli/solve.h"

#include "base/machine.h"
#include "base/say.h"
#include "cli/stop.h"
#include "exec/interpret.h"

enum { BOUNDED_SECONDS = 60, EXPLAINING_SECONDS = 30 };

SolveOptions solve_options(const Context *context, bool bounded) {
    const Args *args = context->args;
    const Workspace *workspace = &context->workspace;
    double timeout = workspace->timeout_s ? (double)workspace->timeout_s : BOUNDED_SECONDS;
    int64_t memory_mib = workspace->memory_mib ? workspace->memory_mib : machine_memory() / 2 >> 20;
    SolveOptions options = {
        .part = (int)args_int(args, "part", 1, 2, 0),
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

static Result blank_result(const Module *module, const Case *subject, int only_part) {
    Result result = {*module, *subject};
    for (int part = 1; part <= 2; part++)
        if (!only_part || part == only_part)
            result.parts[result.part_count++] =
                (PartResult){part, .expected = subject->expected[part - 1]};
    return result;
}

Result solve_unstarted(const Module *module, const Case *subject, const SolveOptions *options,
                       Status status, Error error) {
    Result result = blank_result(module, subject, options->part);
    result_fail(&result, status, error, NULL);
    return result;
}

Request solve_request(const Context *context, const Module *module, const Case *subject,
                      const SolveOptions *options, const char *program) {
    Request request = {program,
                       TASK_RUN,
                       options->part,
                       subject->input,
                       .expected = {subject->expected[0].text, subject->expected[1].text},
                       .limits = options->limits,
                       .sanitized = options->sanitize,
                       .silent = options->silent,
                       .peaks = options->peaks,
                       .label = puzzle_id_text(module->id)};
    vec_each(param, &subject->params) params_set(&request.params, param->name, param->value);
    vec_each(param, &options->params) params_set(&request.params, param->name, param->value);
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

// Runs the parts that crashed for no known reason again, under sanitizers, to learn where and why.
static void explain_crashes(const Context *context, SolveOptions options, const Outcome *outcome,
                            Result *result) {
    int crashed = 0;
    result_each_part(part, result) {
        if (part->status == STATUS_CRASH && interpret_wants_sanitizers(outcome, part->part))
            crashed |= part->part;
    }
    if (!crashed || options.sanitize) return;

    say_progress("%s crashed: looking for the cause with sanitizers",
                 puzzle_id_text(result->module.id));
    options.part = crashed % 3;
    options.sanitize = options.silent = true;
    options.limits.memory += (int64_t)512 << 20; // for the sanitizers' own use
    if (options.limits.timeout > 0 && options.limits.timeout < EXPLAINING_SECONDS)
        options.limits.timeout = EXPLAINING_SECONDS;
    Result again = blank_result(&result->module, &result->subject, options.part);
    attempt(context, &options, NULL, &again);
    result_each_part(explained, &again) {
        PartResult *part = &result->parts[explained->part - result->parts[0].part];
        if (explained->status == STATUS_CRASH && explained->error.file) {
            if (!str_eq(part->error.message, explained->error.message))
                explained->error.message =
                    str_format("%s; %s", explained->error.message, part->error.message).data;
            part->error = explained->error;
        } else if (explained->status == STATUS_COMPILE_ERROR) {
            part_add_note(
                part,
                "the sanitizers that would find the cause are not installed for this compiler");
        } else {
            part_add_note(part, "sanitizers could not find the line; try 'aoc debug'");
        }
    }
}

static const bool *verdict_of(const Outcome *outcome, int part) {
    static const bool verdicts[] = {false, true};
    unsigned flags = outcome->steps[part].flags;
    return flags & DONE_CHECKED ? &verdicts[(flags & DONE_CHECK_PASSED) != 0] : NULL;
}

// A variant without `.check` borrows the default's, for an answer that differs.
static const bool *borrowed_verdict(const Context *context, SolveOptions options,
                                    const Result *result, const PartResult *part) {
    const Module *first = modules_of(&context->catalogue, result->module.id).items;
    if (part->status != STATUS_OK || part->is_output || !part->expected.text.data ||
        str_eq(part->answer, part->expected.text) || str_eq(first->variant, result->module.variant))
        return NULL;
    options.part = part->part;
    options.silent = true;
    Result checked = blank_result(first, &result->subject, part->part);
    Outcome outcome = attempt(context, &options, (Str[]){part->answer, part->answer}, &checked);
    return verdict_of(&outcome, part->part);
}

static void warn_of_unread(Params given, const Result *result) {
    Words read = {0};
    vec_each(param, &result->params_read) vec_push(&read, param->name);
    vec_each(param, &given) {
        if (!words_contain(read, param->name))
            say_warning("%s never read the parameter '%s'%s", puzzle_id_text(result->module.id),
                        param->name, words_hint(read, param->name));
    }
}

Result solve(const Context *context, const Module *module, const Case *subject,
             const SolveOptions *options) {
    Result result = blank_result(module, subject, options->part);
    Outcome outcome = attempt(context, options, NULL, &result);
    explain_crashes(context, *options, &outcome, &result);

    bool finished = true;
    result_each_part(part, &result) {
        finished &= part->answer.data || part->status == STATUS_UNSOLVED;
        const bool *verdict = outcome.features & DAY_CHECKS
                                  ? verdict_of(&outcome, part->part)
                                  : borrowed_verdict(context, *options, &result, part);
        part_judge(part, subject, verdict);
    }
    // A case's parameter may be for the part that was not run.
    Params given = options->part ? options->params
                                 : solve_request(context, module, subject, options, NULL).params;
    if (finished && !options->silent) warn_of_unread(given, &result);
    return result;
}
