#include "solve/attempt.h"

#include "base/path.h"
#include "exec/interpret.h"
#include "exec/launch.h"
#include "solve/printed_answers.h"

// A block that was wrongly taken for the example can send a day into an endless loop.
enum { GUESSED_SECONDS = 5 };

static Limits limits_for(const Case *input_case, const SolveOptions *options) {
    Limits limits = options->limits;
    bool only_guessed = options->parts & case_answered_parts(input_case, TRUST_GUESSED) &&
                        !(options->parts & case_answered_parts(input_case, TRUST_RECORDED));
    if (only_guessed && !options->timeout_is_chosen && limits.timeout > GUESSED_SECONDS)
        limits.timeout = GUESSED_SECONDS;
    return limits;
}

Sources attempt_sources(const Workspace *workspace, const Module *module) {
    const char *root = workspace->root ? workspace->root : path_current();
    return (Sources){module->bundled ? workspace->resources : root, workspace->resources,
                     module->sources};
}

Request attempt_request(const Workspace *workspace, const Build *build, const Case *input_case,
                        const SolveOptions *options, Task task) {
    const Module *module = &build->module;
    return (Request){
        .program = build->program,
        .described = module->programs.items[0],
        .sanitized = build->kind == BUILD_SANITIZED || build->kind == BUILD_GUARDED,
        .sources = attempt_sources(workspace, module),
        .wrapper = options->wrapper,
        .variables = options->variables,
        .task = task,
        .input = case_input_for(input_case, module->programs.items[0].raw),
        .params = params_merged(input_case->params, options->params),
        .limits = limits_for(input_case, options),
        .profile = options->profile,
        .silent = options->silent,
        .sink = options->sink,
        .label = puzzle_id_text(module->id),
    };
}

static Attempt attempt_program(const Workspace *workspace, const Build *build,
                               const Program *program, const Case *input_case,
                               const SolveOptions *options, RunTask task) {
    Attempt attempt = {result_start(&build->module, input_case, task.parts)};
    Request request =
        attempt_request(workspace, build, input_case, options, (Task){TASK_RUN, .run = task});
    request.described = *program;
    Error error = build->error;
    bool started = build->program && launch(&request, &attempt.outcome, &error);
    if (started) interpret_run(&request, &attempt.outcome, &attempt.result);
    if (attempt.result.own_main)
        printed_answers_read(&attempt.result, attempt.outcome.product,
                             (Str[]){input_case->expected[0].text, input_case->expected[1].text});
    result_each_part(part, &attempt.result) {
        if (build->kind < BUILD_GUARDED) // the build that answered has given those of the compiler
            vec_each(warning, &build->warnings) warnings_join(&part->warnings, *warning);
        if (started) continue;
        part->ending = build->log ? ENDING_NOT_COMPILED : ENDING_ERROR;
        part->error = error;
        part->detail = build->log;
    }
    return attempt;
}

// Adds the run of one part's program to the attempt at the whole day.
static void merge(Attempt *whole, PartResult *part, const Attempt *one) {
    Timing time = one->result.total;
    *part = one->result.parts[0];
    if (part->answer.data) part->time = time;
    timing_add(&whole->result.total, time);
    whole->result.own_main |= one->result.own_main;
    whole->result.used_keyboard |= one->result.used_keyboard;
    if (part->ending == ENDING_CRASHED || whole->result.part_count == 1)
        whole->outcome = one->outcome;
}

Attempt attempt_parts(const Workspace *workspace, const Build *build, const Case *input_case,
                      const SolveOptions *options, RunTask task) {
    const Program *first = build->module.programs.items;
    if (first->parts == BOTH_PARTS)
        return attempt_program(workspace, build, first, input_case, options, task);

    Attempt whole = {result_start(&build->module, input_case, task.parts)};
    result_each_part(part, &whole.result) {
        const Program *program = module_program(&build->module, part->part);
        task.parts = part->part;
        part->ending = ENDING_UNSOLVED;
        if (!program) continue;
        Attempt one = attempt_program(workspace, build_of_part(build, part->part), program,
                                      input_case, options, task);
        merge(&whole, part, &one);
    }
    return whole;
}
