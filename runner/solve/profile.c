#include "solve/profile.h"

#include "base/cleanup.h"
#include "base/say.h"
#include "exec/launch.h"
#include "exec/stacks.h"
#include "solve/attempt.h"
#include "solve/judge.h"

#define MS ((int64_t)1000000)

// With ENOUGH_TICKS, a share is within 3 points 19 times in 20. A first run with half as many is
// not repeated.
enum { ENOUGH_TICKS = 1200 };

// A day that is quicker than SHORT_MS is repeated inside its process, for ROUND_MS at a time.
enum { SHORT_MS = 10, ROUND_MS = 250, LONGEST_MS = 10000 };

// One of the module's programs
typedef struct {
    const Build *build;
    Parts parts;
    Result first;
    bool repeats_itself;
    Stacks stacks;
} Subject;

typedef struct {
    const Workspace *workspace;
    const Build *build;
    const Case *input_case;
    SolveOptions options;
    Vec(Subject) subjects;
    int64_t ticks;
    bool has_stopped;
} Profiler;

static void take_stacks(Profiler *profiler, Subject *subject, const Outcome *outcome) {
    vec_each(stack, &outcome->profile) profiler->ticks += (stack->flags & STACK_TICK) != 0;
    vec_append(&subject->stacks, outcome->profile.items, outcome->profile.len);
    profiler->has_stopped |= outcome->interrupted;
}

static Result run_once(Profiler *profiler, Subject *subject) {
    Attempt attempt = attempt_parts(profiler->workspace, profiler->build, profiler->input_case,
                                    &profiler->options, (RunTask){subject->parts});
    take_stacks(profiler, subject, &attempt.outcome);
    result_each_part(part, &attempt.result) profiler->has_stopped |= part->error.message != NULL;
    return attempt.result;
}

// Says whether the day behaved as it did in a process of its own.
static bool repeat(Profiler *profiler, Subject *subject) {
    Request request = attempt_request(
        profiler->workspace, subject->build, profiler->input_case, &profiler->options,
        (Task){TASK_REPEAT, .sample = {subject->parts, ROUND_MS * MS}});
    request.limits.timeout = 20.0 * ROUND_MS / 1000; // repeating may make it loop
    Outcome outcome;
    bool alike = launch(&request, &outcome, &(Error){0}) && outcome.wait_status == 0;
    result_each_part(part, &subject->first)
        alike &= !part_has_answer(part) || str_eq(part->answer, outcome.steps[part->part].answer);
    if (alike || outcome.interrupted) take_stacks(profiler, subject, &outcome);
    return alike;
}

static void drop_ticks(Profiler *profiler) {
    vec_each(subject, &profiler->subjects) {
        Stacks kept = {0};
        vec_each(stack, &subject->stacks) {
            if (!(stack->flags & STACK_TICK)) vec_push(&kept, *stack);
        }
        subject->stacks = kept;
    }
    profiler->ticks = 0;
}

static void run_until_steady(Profiler *profiler) {
    int64_t start = cleanup_running_ns();
    profiler->options.profile = PROFILE_TIME | PROFILE_MEMORY;
    vec_each(subject, &profiler->subjects) {
        if (profiler->has_stopped) break;
        subject->first = run_once(profiler, subject);
        subject->repeats_itself =
            !subject->first.own_main && subject->first.total.ns < SHORT_MS * MS;
    }
    int64_t first_ns = cleanup_running_ns() - start;
    profiler->has_stopped |= 2 * first_ns > LONGEST_MS * MS || profiler->ticks >= ENOUGH_TICKS / 2;
    if (profiler->has_stopped) return;

    // Nobody waits for these runs' answers, so they may be slowed by many more ticks. The first
    // run's would outweigh those.
    drop_ticks(profiler);
    profiler->options.profile = PROFILE_TIME | PROFILE_OFTEN;
    profiler->options.sink = NULL;
    do {
        say_progress("profiling: %lld of %d samples", (long long)profiler->ticks, ENOUGH_TICKS);
        vec_each(subject, &profiler->subjects) {
            if (subject->repeats_itself)
                subject->repeats_itself = repeat(profiler, subject);
            else
                run_once(profiler, subject);
        }
    } while (!profiler->has_stopped && profiler->ticks < ENOUGH_TICKS &&
             cleanup_running_ns() - start + first_ns < LONGEST_MS * MS);
}

static const char *plain_name(const char *function) {
    Str name = str_of(function);
    if (str_skip(&name, "aoc_")) str_skip(&name, "_");
    return name.data;
}

static void add_samples(const Profiler *profiler, const Subject *subject, Profile *profile) {
    Request request = attempt_request(profiler->workspace, subject->build, profiler->input_case,
                                      &profiler->options, (Task){0});
    SymbolTable symbols;
    const char *obstacle = stacks_look_up(&request, subject->stacks, &symbols);
    if (obstacle) profile->obstacle = obstacle;
    vec_each(stack, &subject->stacks) {
        Symbol callee;
        ProfileSample sample = {.calls = stacks_calls(&symbols, stack, &callee),
                                .goes_on = stack->depth == STACK_FRAMES};
        *(stack->flags & STACK_TICK ? &sample.ns : &sample.bytes) = stack->amount;
        if (callee.owner != OWNER_USER)
            sample.callee = callee.place.file ? plain_name(callee.place.function) : "a library";
        sample.in_toolkit = callee.owner == OWNER_AOC;
        profile->ns += sample.ns;
        vec_push(&profile->samples, sample);
    }
}

bool profile_take(const Workspace *workspace, const Build *build, const Case *input_case,
                  SolveOptions options, Profile *profile, Result *result, Error *error) {
    const Module *module = &build->module;
    options.silent = true;
    Profiler profiler = {workspace, build, input_case, options};
    vec_each(program, &module->programs) {
        Parts parts = program->parts & options.parts;
        if (!parts || program->command.len > 0) continue;
        vec_push(&profiler.subjects, (Subject){build_of_part(build, parts == 2 ? 2 : 1), parts});
    }
    if (profiler.subjects.len == 0)
        return error_set(error, EXIT_USAGE, "%s has no C or C++ program to profile",
                         puzzle_id_text(module->id));

    run_until_steady(&profiler);
    *profile = (Profile){.ticks = profiler.ticks};
    vec_each(subject, &profiler.subjects) {
        add_samples(&profiler, subject, profile);
        if (subject->first.part_count > 0) *result = subject->first;
    }
    judge_result(result);
    return true;
}
