#include "bench/measure.h"

#include <aoc/clock.h>
#include <aoc/math.h>

#include "base/hash.h"
#include "base/say.h"
#include "base/units.h"
#include "bench/load.h"
#include "bench/statistics.h"
#include "exec/launch.h"
#include "solve/attempt.h"
#include "workspace/input.h"

enum { MOST_ROUNDS = 20, START_UP_NS = 2000000 };

// Two builds of the same code can differ by this much, however long they are sampled.
static const double LEAST_DIFFERENCE = 0.03;

// One variant, while it is sampled.
typedef struct {
    const Workspace *workspace;
    const Build *build;
    Result result;        // of the first, ordinary run
    SolveOptions options; // for the parts that gave an answer
    int64_t rounds_wanted, slice_ns;
    ptrdiff_t reference; // the trial that it is compared with
    bool disagrees;      // with that one
    TimingRounds rounds[STEP_COUNT];
    Load load;
} Trial;

typedef Vec(Trial) Trials;

// Returns why this day cannot be sampled in one process, or NULL.
static const char *sample_in_process(Trial *trial) {
    if (trial->result.own_main) return "it has its own main()";
    Request request =
        attempt_request(trial->workspace, trial->build, &trial->result.input_case, &trial->options,
                        (Task){TASK_SAMPLE, .sample = {trial->options.parts, trial->slice_ns}});
    request.limits.timeout = 10 + 20 * (double)trial->slice_ns / 1e9; // repeating may make it loop
    request.sink = NULL;
    Outcome outcome;
    Error error;
    if (!launch(&request, &outcome, &error)) return error.message;

    const Step *steps = outcome.steps;
    if (steps[STEP_PREPARE].state == STEP_FAILED && steps[STEP_PREPARE].failure == AOC_DECLINED)
        return steps[STEP_PREPARE].message;
    if (steps[STEP_TOTAL].samples <= 0) return "it then fails";
    result_each_part(part, &trial->result) {
        if (part_has_answer(part) && !str_eq(part->answer, steps[part->part].answer))
            return "its answer changes from run to run";
    }
    int64_t coarse_ns = steps[STEP_TOTAL].coarse_ns;
    if (trial->rounds->len == 0 && steps[STEP_TOTAL].median_ns < 100 * coarse_ns)
        say("%s: this system's clock moves in steps of %s, so these times are means, and rough",
            puzzle_id_text(trial->result.module.id), units_time(coarse_ns));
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

static PartResult compared(const Trial *trial, const PartResult *part, Str other_answer) {
    return solve_compare(trial->workspace, trial->build, &trial->result.input_case, &trial->options,
                         *part, other_answer);
}

// A day that fails now, or changes its answer, has no time worth reporting. Its result then shows
// this run in place of the first.
static bool repeats_first_run(Trial *trial, const Result *run) {
    bool repeated = true;
    result_each_part(part, run) {
        PartResult *first = result_part(&trial->result, part->part), later = *part;
        if (part_has_answer(first)) later = compared(trial, part, first->answer);
        if (!status_failed(later.status)) continue;
        part_add_note(&later, "this was not the first run, which gave another result");
        *first = later;
        repeated = false;
    }
    return repeated;
}

static void sample_by_processes(Trial *trial) {
    TimingRounds runs[STEP_COUNT] = {0};
    for (int64_t end = clock_ns() + trial->slice_ns - trial->result.total.ns;
         runs->len == 0 || clock_ns() < end;) {
        Result run =
            solve(trial->workspace, trial->build, &trial->result.input_case, &trial->options);
        if (!repeats_first_run(trial, &run)) {
            trial->result.method = TIMING_UNSAMPLED;
            return;
        }
        add_sample(runs, &run);
    }
    for (int step = 0; step < STEP_COUNT; step++) {
        Timing time = timing_of_rounds(runs[step]);
        vec_push(&trial->rounds[step], (TimingRound){time.ns, time.min_ns, time.samples});
    }
}

// Short times can be compared only if they were taken in the same way, so the other variants
// change their method too.
static void fall_back(Trials trials, const Trial *unrepeatable, const char *obstacle) {
    const Module *module = &unrepeatable->result.module;
    bool alone = timing_is_long(unrepeatable->result.total);
    // What holds for every program with its own main() is said once, after all the results.
    if (!alone && !unrepeatable->result.own_main)
        say("%s: each sample is a process of its own, which inflates short times: %s cannot be "
            "repeated in one, as %s",
            puzzle_id_text(module->id), trials.len > 1 ? module->variant : "the day", obstacle);
    vec_each(trial, &trials) {
        if (trial->result.method != TIMING_IN_PROCESS || (alone && trial != unrepeatable)) continue;
        trial->result.method = TIMING_PROCESS_PER_SAMPLE;
        memset(trial->rounds, 0, sizeof trial->rounds);
    }
}

static void sample_round(Trials trials, Trial *trial) {
    if (trial->result.method == TIMING_IN_PROCESS) {
        const char *obstacle = sample_in_process(trial);
        if (!obstacle) return;
        fall_back(trials, trial, obstacle);
    }
    sample_by_processes(trial);
}

static const char *hash_of_work(const Case *input_case, const SolveOptions *options) {
    Words facts = params_pairs(params_merged(input_case->params, options->params));
    words_sort(facts);
    return hash_hex(str_format("%s %d %s", input_hash(input_case->input), options->parts,
                               words_join(facts, "\n")));
}

// A round in one process takes a warm-up and a sample at least, and prepares once for each part.
// If too few such rounds fit the budget, each sample is a whole run instead, provided that the day
// is slow enough for both methods to give the same time.
static void plan_rounds(Trial *trial, int64_t budget_ns) {
    Result *result = &trial->result;
    int64_t rounds = budget_ns / (2 * (result->total.ns + result->prepare.ns) + START_UP_NS);
    result->method = TIMING_IN_PROCESS;
    if (rounds >= TIMING_ENOUGH_ROUNDS / 2 || result->total.ns < START_UP_NS) {
        rounds = math_max(rounds, TIMING_ENOUGH_ROUNDS);
    } else if (timing_is_long(result->total)) {
        result->method = TIMING_PROCESS_PER_SAMPLE;
        rounds = budget_ns / result->total.ns;
    } else {
        rounds = math_max(rounds, 1);
    }
    trial->rounds_wanted = math_min(rounds, MOST_ROUNDS);
    trial->slice_ns = budget_ns / math_max(trial->rounds_wanted, 1);
}

static Trial begin(const Workspace *workspace, const Build *build, const Case *input_case,
                   SolveOptions options) {
    Trial trial = {workspace, build, .options = options};
    options.peaks = true;
    trial.result = solve(workspace, build, input_case, &options);
    trial.options.parts = 0;
    trial.options.silent = true;
    result_each_part(part, &trial.result) {
        if (part->answer.data || part->reading == READING_NOTHING)
            trial.options.parts |= part->part;
    }
    trial.result.input_hash = hash_of_work(input_case, &trial.options);
    return trial;
}

// Variants that give different answers are not compared for speed. Where an answer is recorded,
// judging has shown that already.
static bool disagrees(const Trial *trial, const Result *first) {
    bool differs = false;
    result_each_part(part, &trial->result) {
        const PartResult *other = result_part(first, part->part);
        if (part->expected.trust != TRUST_NONE || !part_has_answer(other) ||
            compared(trial, part, other->answer).status != STATUS_WRONG)
            continue;
        say_warning("%s part %d: %s and %s give different answers",
                    puzzle_id_text(first->module.id), part->part, first->module.variant,
                    trial->result.module.variant);
        differs = true;
    }
    return differs;
}

static void replace_by_median(Timing *time, TimingRounds rounds) {
    if (!time->ns) return;
    int64_t peak_bytes = time->peak_bytes;
    *time = timing_of_rounds(rounds);
    time->peak_bytes = peak_bytes;
}

static void conclude(Trial *trial) {
    Result *result = &trial->result;
    if (!result->method) return;
    if (trial->rounds->len == 0) add_sample(trial->rounds, result); // one run took all the time
    replace_by_median(&result->prepare, trial->rounds[STEP_PREPARE]);
    result_each_part(part, result) replace_by_median(&part->time, trial->rounds[part->part]);
    replace_by_median(&result->total, trial->rounds[STEP_TOTAL]);
    result->total.load = load_factor(trial->load);
}

static bool is_comparable(const Result *result) {
    result_each_part(part, result) {
        if (part->status == STATUS_WRONG) return false;
    }
    return result->method;
}

// Work on other processors does the same to builds that take turns.
static Comparison compare_in_turn(Timing time, Timing other) {
    if (time.load <= 1 && other.load <= 1) time.load = other.load = 0;
    return timing_compare(time, other, LEAST_DIFFERENCE);
}

static void compare_times(Trial *trial, Trial *reference) {
    Result *result = &trial->result, *other = &reference->result;
    if (trial == reference || !is_comparable(result) || !is_comparable(other) || trial->disagrees ||
        !str_eq(result->input_hash, other->input_hash))
        return;
    if (result->module.commit)
        other->against_revision = compare_in_turn(other->total, result->total);
    else
        result->against_first = compare_in_turn(result->total, other->total);
}

Results measure(const Workspace *workspace, Builds variants, const Case *input_case,
                const SolveOptions *options, double seconds) {
    Trials trials = {0};
    vec_each(build, &variants) {
        Usage start = load_usage_now();
        Trial trial = begin(workspace, build, input_case, *options);
        load_note_round(&trial.load, start);
        trial.reference = build->module.commit ? trials.len - 1 : 0;
        trial.disagrees =
            trials.len > 0 && disagrees(&trial, &trials.items[trial.reference].result);
        if (trial.options.parts && trial.result.total.ns)
            plan_rounds(&trial, (int64_t)(seconds * 1e9));
        vec_push(&trials, trial);
    }

    // The order is reversed in every other round, so that a drift in the machine's speed favours no
    // variant.
    for (int round = 0; round < MOST_ROUNDS; round++) {
        for (ptrdiff_t turn = 0; turn < trials.len; turn++) {
            Trial *trial = &trials.items[round % 2 ? trials.len - 1 - turn : turn];
            bool due = (round + 1) * trial->rounds_wanted / MOST_ROUNDS >
                       round * trial->rounds_wanted / MOST_ROUNDS;
            if (!trial->result.method || !due) continue;
            say_progress("%s: sampling, %d%%", puzzle_id_text(variants.items->module.id),
                         100 * round / MOST_ROUNDS);
            Usage start = load_usage_now();
            sample_round(trials, trial);
            load_note_round(&trial->load, start);
        }
    }

    vec_each(trial, &trials) {
        conclude(trial);
        compare_times(trial, &trials.items[trial->reference]);
    }
    Results results = {0};
    vec_each(trial, &trials) vec_push(&results, trial->result);
    return results;
}
