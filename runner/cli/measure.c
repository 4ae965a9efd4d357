#include "cli/measure.h"

#include <aoc/clock.h>
#include <aoc/math.h>

#include "base/hash.h"
#include "base/say.h"

enum { MOST_ROUNDS = 20, START_UP_NS = 2000000 };

// Two builds of the same code can differ by this much, however long they are sampled.
static const double LEAST_DIFFERENCE = 0.03;

#define IN_PROCESS "in-process"
#define PROCESS_PER_SAMPLE "process-per-sample"

// One variant, while it is sampled.
typedef struct {
    Result result;        // of the first, ordinary run
    Case subject;         // with that run's answers as the expected ones
    SolveOptions options; // for the parts that gave an answer
    int64_t rounds_wanted, slice_ns;
    TimingRounds rounds[STEP_COUNT];
} Trial;

static void fall_back(Trial *trial, const char *reason) {
    const Module *module = &trial->result.module;
    say("%s %s: each sample is a process of its own, which inflates short times, because %s",
        puzzle_id_text(module->id), module->variant, reason);
    trial->result.method = PROCESS_PER_SAMPLE;
    memset(trial->rounds, 0, sizeof trial->rounds);
}

// Returns why this day cannot be sampled in one process, or NULL.
static const char *sample_in_process(const Context *context, Trial *trial) {
    const Module *module = &trial->result.module;
    Request request = solve_request(context, module, &trial->subject, &trial->options,
                                    solve_program(context, module, BUILD_FAST));
    request.task = TASK_SAMPLE;
    request.budget_ns = trial->slice_ns;
    request.limits.timeout = 10 + 20 * (double)trial->slice_ns / 1e9; // repeating may make it loop
    request.label = NULL;
    Outcome outcome;
    Error error;
    if (!launch(&request, &outcome, &error)) return error.message;

    const Step *steps = outcome.steps;
    if (steps[STEP_PREPARE].state == STEP_FAILED && steps[STEP_PREPARE].failure == AOC_DECLINED)
        return steps[STEP_PREPARE].message;
    if (steps[STEP_TOTAL].samples <= 0) return "it fails when it is repeated in one process";
    result_each_part(part, &trial->result) {
        if (part_has_answer(part) && !str_eq(part->answer, steps[part->part].answer))
            return "its answer changes from run to run";
    }
    for (int step = 0; step < STEP_COUNT; step++)
        vec_push(&trial->rounds[step],
                 (TimingRound){steps[step].median_ns, steps[step].min_ns, steps[step].samples});
    return NULL;
}

static void add_sample(TimingRounds rounds[STEP_COUNT], const Result *run) {
    for (int step = 0; step < STEP_COUNT; step++) {
        int64_t ns = result_time(run, step).ns;
        vec_push(&rounds[step], (TimingRound){ns, ns, 1});
    }
}

// A day that does not repeat its first run has no time worth reporting.
static void give_up(Trial *trial, const Result *run) {
    Result *result = &trial->result;
    result_each_part(part, run) {
        if (!status_failed(part->status)) continue;
        PartResult *shown = &result->parts[part->part - result->parts[0].part];
        *shown = *part;
        part_add_note(shown, "this was not the first run, which gave another result");
    }
    result->method = NULL;
}

static void sample_by_processes(const Context *context, Trial *trial) {
    TimingRounds runs[STEP_COUNT] = {0};
    for (int64_t end = clock_ns() + trial->slice_ns - trial->result.total.ns;
         runs->len == 0 || clock_ns() < end;) {
        Result run = solve(context, &trial->result.module, &trial->subject, &trial->options);
        if (result_failed(&run)) {
            give_up(trial, &run);
            return;
        }
        add_sample(runs, &run);
    }
    for (int step = 0; step < STEP_COUNT; step++) {
        Timing time = timing_of_rounds(runs[step]);
        vec_push(&trial->rounds[step], (TimingRound){time.ns, time.min_ns, time.samples});
    }
}

static void sample_round(const Context *context, Trial *trial) {
    if (str_eq(trial->result.method, IN_PROCESS)) {
        const char *obstacle = sample_in_process(context, trial);
        if (!obstacle) return;
        fall_back(trial, obstacle);
    }
    sample_by_processes(context, trial);
}

static const char *hash_of_work(const Context *context, const Trial *trial, int parts) {
    Words facts = {0};
    Params params =
        solve_request(context, &trial->result.module, &trial->subject, &trial->options, NULL)
            .params;
    vec_each(param, &params) vec_push(&facts, str_format("%s=%s", param->name, param->value).data);
    words_sort(facts);
    return hash_hex(
        str_format("%s %d %s", hash_hex(trial->subject.input), parts, words_join(facts, "\n")));
}

// A round in one process takes a warm-up and a sample at least, and prepares once for each part.
// Where too few of those fit, the day is slow enough for whole runs to serve as well.
static void plan_rounds(Trial *trial, int64_t budget_ns) {
    Result *result = &trial->result;
    bool own_main = result->total.ns > result->prepare.ns && !result_time(result, 1).ns &&
                    !result_time(result, 2).ns;
    int64_t fitting = budget_ns / (2 * (result->total.ns + result->prepare.ns) + START_UP_NS);
    bool quick = fitting >= TIMING_ENOUGH_ROUNDS / 2 || result->total.ns < START_UP_NS;
    result->method = quick ? IN_PROCESS : PROCESS_PER_SAMPLE;
    if (quick && own_main) fall_back(trial, "it has its own main()");
    trial->rounds_wanted =
        math_min(quick ? math_max(fitting, TIMING_ENOUGH_ROUNDS) : budget_ns / result->total.ns,
                 MOST_ROUNDS);
    trial->slice_ns = budget_ns / math_max(trial->rounds_wanted, 1);
}

static Trial begin(const Context *context, const Module *module, const Case *subject,
                   SolveOptions options, int64_t budget_ns) {
    options.peaks = true;
    Trial trial = {solve(context, module, subject, &options), *subject, options};
    int parts = 0;
    result_each_part(part, &trial.result) {
        if (part->answer.data) parts |= part->part;
        trial.subject.expected[part->part - 1] =
            part_has_answer(part) ? (Expected){TRUST_RECORDED, part->answer} : (Expected){0};
    }
    trial.options.part = parts % 3;
    trial.options.peaks = false;
    trial.options.silent = true;
    trial.result.input_hash = hash_of_work(context, &trial, parts);
    if (parts && trial.result.total.ns) plan_rounds(&trial, budget_ns);
    return trial;
}

static void settle(Timing *time, TimingRounds rounds) {
    if (!time->ns) return;
    int64_t peak_bytes = time->peak_bytes;
    *time = timing_of_rounds(rounds);
    time->peak_bytes = peak_bytes;
}

static Result conclude(Trial *trial) {
    Result *result = &trial->result;
    if (!result->method) return *result;
    if (trial->rounds->len == 0) add_sample(trial->rounds, result); // one run took all the time
    settle(&result->prepare, trial->rounds[STEP_PREPARE]);
    result_each_part(part, result) settle(&part->time, trial->rounds[part->part]);
    settle(&result->total, trial->rounds[STEP_TOTAL]);
    return *result;
}

Results measure(const Context *context, Modules variants, const Case *subject,
                const SolveOptions *options, double seconds) {
    Vec(Trial) trials = {0};
    vec_each(module, &variants)
        vec_push(&trials, begin(context, module, subject, *options, (int64_t)(seconds * 1e9)));

    // The order turns round each time, so that a drift in the machine's speed favours no variant.
    for (int round = 0; round < MOST_ROUNDS; round++) {
        for (ptrdiff_t turn = 0; turn < trials.len; turn++) {
            Trial *trial = &trials.items[round % 2 ? trials.len - 1 - turn : turn];
            bool due = (round + 1) * trial->rounds_wanted / MOST_ROUNDS >
                       round * trial->rounds_wanted / MOST_ROUNDS;
            if (!trial->result.method || !due) continue;
            say_progress("%s: sampling, %d%%", puzzle_id_text(variants.items->id),
                         100 * round / MOST_ROUNDS);
            sample_round(context, trial);
        }
    }

    Results results = {0};
    vec_each(trial, &trials) {
        Result result = conclude(trial);
        const Result *first = results.items;
        if (first && first->method && result.method && str_eq(first->input_hash, result.input_hash))
            result.against_first = timing_compare(result.total, first->total, LEAST_DIFFERENCE);
        vec_push(&results, result);
    }
    return results;
}
