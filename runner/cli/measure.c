#include "cli/measure.h"

#include <aoc/clock.h>
#include <aoc/math.h>

#include "base/hash.h"
#include "base/say.h"
#include "cli/params.h"
#include "workspace/input.h"

enum { MOST_ROUNDS = 20, START_UP_NS = 2000000 };

// Two builds of the same code can differ by this much, however long they are sampled.
static const double LEAST_DIFFERENCE = 0.03;

// One variant, while it is sampled.
typedef struct {
    Result result;        // of the first, ordinary run
    Case subject;         // with that run's answers as the expected ones
    SolveOptions options; // for the parts that gave an answer
    int64_t rounds_wanted, slice_ns;
    bool disagrees; // with the first variant
    TimingRounds rounds[STEP_COUNT];
} Trial;

typedef Vec(Trial) Trials;

// Returns why this day cannot be sampled in one process, or NULL.
static const char *sample_in_process(const Context *context, Trial *trial) {
    if (trial->result.has_own_main) return "it has its own main()";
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
    if (steps[STEP_TOTAL].samples <= 0) return "it then fails";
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
        PartResult *shown = result_part(result, part->part);
        *shown = *part;
        part_add_note(shown, "this was not the first run, which gave another result");
    }
    result->method = TIMING_UNSAMPLED;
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

// Short times compare only if they were taken in one way, so the other variants follow.
static void fall_back(Trials trials, const Trial *hindered, const char *obstacle) {
    const Module *module = &hindered->result.module;
    bool alone = timing_is_long(hindered->result.total);
    if (!alone)
        say("%s: each sample is a process of its own, which inflates short times: %s cannot be "
            "repeated in one, as %s",
            puzzle_id_text(module->id), trials.len > 1 ? module->variant : "the day", obstacle);
    vec_each(trial, &trials) {
        if (trial->result.method != TIMING_IN_PROCESS || (alone && trial != hindered)) continue;
        trial->result.method = TIMING_PROCESS_PER_SAMPLE;
        memset(trial->rounds, 0, sizeof trial->rounds);
    }
}

static void sample_round(const Context *context, Trials trials, Trial *trial) {
    if (trial->result.method == TIMING_IN_PROCESS) {
        const char *obstacle = sample_in_process(context, trial);
        if (!obstacle) return;
        fall_back(trials, trial, obstacle);
    }
    sample_by_processes(context, trial);
}

static const char *hash_of_work(const Case *subject, const SolveOptions *options) {
    Words facts = params_pairs(params_merged(subject, options->params));
    words_sort(facts);
    return hash_hex(str_format("%s %d %s", input_hash(subject->input), options->parts,
                               words_join(facts, "\n")));
}

// A round in one process takes a warm-up and a sample at least, and prepares once for each part.
// Where too few of those fit, whole runs serve, provided that they give the same time.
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

// Where nothing is recorded, the first variant's answers stand in: a race to another answer has no
// winner.
static Result first_run(const Context *context, const Module *module, const Case *subject,
                        SolveOptions options, const Trial *first, bool *disagrees) {
    Case judged = *subject;
    for (int i = 0; i < 2; i++)
        if (first && judged.expected[i].trust == TRUST_NONE)
            judged.expected[i] = first->subject.expected[i];
    options.peaks = true;
    Result result = solve(context, module, &judged, &options);
    result_each_part(part, &result) {
        if (subject->expected[part->part - 1].trust != TRUST_NONE || !part->expected.trust)
            continue;
        if (part->status == STATUS_WRONG) {
            say_warning("%s part %d: %s and %s give different answers", puzzle_id_text(module->id),
                        part->part, first->result.module.variant, module->variant);
            *disagrees = true;
        }
        if (part->status == STATUS_WRONG || part->status == STATUS_CORRECT)
            part->status = STATUS_OK;
        part->expected = (Expected){0};
    }
    return result;
}

static Trial begin(const Context *context, const Module *module, const Case *subject,
                   const SolveOptions *options, const Trial *first) {
    Trial trial = {.subject = *subject, .options = *options};
    trial.result = first_run(context, module, subject, *options, first, &trial.disagrees);
    trial.options.parts = 0;
    trial.options.silent = true;
    result_each_part(part, &trial.result) {
        if (part->answer.data) trial.options.parts |= part->part;
        trial.subject.expected[part->part - 1] =
            part_has_answer(part) ? (Expected){TRUST_RECORDED, part->answer} : (Expected){0};
    }
    trial.result.input_hash = hash_of_work(subject, &trial.options);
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
    Trials trials = {0};
    vec_each(module, &variants) {
        Trial trial = begin(context, module, subject, options, trials.items);
        if (trial.options.parts && trial.result.total.ns)
            plan_rounds(&trial, (int64_t)(seconds * 1e9));
        vec_push(&trials, trial);
    }

    // The order turns round each time, so that a drift in the machine's speed favours no variant.
    for (int round = 0; round < MOST_ROUNDS; round++) {
        for (ptrdiff_t turn = 0; turn < trials.len; turn++) {
            Trial *trial = &trials.items[round % 2 ? trials.len - 1 - turn : turn];
            bool due = (round + 1) * trial->rounds_wanted / MOST_ROUNDS >
                       round * trial->rounds_wanted / MOST_ROUNDS;
            if (!trial->result.method || !due) continue;
            say_progress("%s: sampling, %d%%", puzzle_id_text(variants.items->id),
                         100 * round / MOST_ROUNDS);
            sample_round(context, trials, trial);
        }
    }

    Results results = {0};
    vec_each(trial, &trials) {
        Result result = conclude(trial);
        const Result *first = results.items;
        if (first && first->method && result.method && !trial->disagrees &&
            str_eq(first->input_hash, result.input_hash))
            result.against_first = timing_compare(result.total, first->total, LEAST_DIFFERENCE);
        vec_push(&results, result);
    }
    return results;
}
