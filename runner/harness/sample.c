// Times a day over and over in one process, because a fork for each sample would cost more than a
// fast day does. Outside the clock, everything that the day could have changed is put back.
#include <aoc/clock.h>
#include <stdlib.h>

#include "harness.h"
#include "system.h"

enum { MOST_SAMPLES = 20000, MOST_LEAKED_BYTES = 64 << 20, COARSE_NS = 250 };

typedef struct {
    const AocDay *day;
    Puzzle *puzzle, fresh_puzzle;
    const char *fresh_input;
    const Statics *statics;
    ArenaMark mark;
    int64_t clock_cost;
    Str answers[STEP_COUNT]; // of the first sample; from malloc, since the arena is wiped
} Sampler;

typedef struct {
    int64_t ns[STEP_COUNT];
} Sample;

static int compare_times(const void *a, const void *b) {
    int64_t first = *(const int64_t *)a, second = *(const int64_t *)b;
    return (first > second) - (first < second);
}

static int64_t sorted_median(int64_t *times, ptrdiff_t count) {
    qsort(times, (size_t)count, sizeof *times, compare_times);
    return (times[(count - 1) / 2] + times[count / 2]) / 2;
}

static int64_t cost_of_reading_the_clock(void) {
    int64_t times[255];
    for (int i = 0; i < AOC_COUNT(times); i++) {
        int64_t start = clock_ns();
        times[i] = clock_ns() - start;
    }
    return sorted_median(times, AOC_COUNT(times));
}

// The least by which the clock advances, if that is too much to time a short day with; else 0.
static int64_t coarse_step_of_the_clock(void) {
    int64_t least = INT64_MAX;
    for (int i = 0; i < 16 && least >= COARSE_NS; i++) {
        int64_t start = clock_ns(), now = start;
        while (now == start) now = clock_ns();
        if (now - start < least) least = now - start;
    }
    return least < COARSE_NS ? 0 : least;
}

// A coarse clock rounds each time up or down by chance, so the mean of the two readings that
// surround the true time is nearer to it than the median is.
static int64_t mean_around(int64_t median, int64_t step, const int64_t *times, ptrdiff_t count) {
    int64_t sum = 0, near = 0;
    for (ptrdiff_t i = 0; i < count; i++) {
        if (llabs(times[i] - median) > step + step / 2) continue;
        sum += times[i];
        near++;
    }
    return near ? sum / near : median;
}

static void undo_sample(const Sampler *sampler) {
    statics_restore(sampler->statics);
    arena_release(sampler->mark);
    *sampler->puzzle = sampler->fresh_puzzle;
    Str input = sampler->puzzle->input;
    memcpy((char *)input.data, sampler->fresh_input, (size_t)input.len + 1);
}

static void compare_with_first(Sampler *sampler, int part, Answer answer) {
    Str text = answer_string(answer), *first = &sampler->answers[part];
    if (!first->data) {
        *first =
            (Str){memcpy(calloc((size_t)text.len + 1, 1), text.data, (size_t)text.len), text.len};
        reports_send(reports_answer(part, 0, answer));
    } else if (!answer.approximate && !str_eq(text, *first)) {
        aoc_fail((AocFailure){.kind = AOC_DECLINED}, "its answer changes");
    }
}

// The entries are called through pointers from another file, so no compiler can drop their work.
static Sample take_sample(Sampler *sampler) {
    Sample sample = {0};
    const AocDay *day = sampler->day;
    for (int part = 1; part <= 2; part++) {
        Answer (*solve)(Puzzle *) = part == 1 ? day->part1 : day->part2;
        if (!solve || !request_has_part(part)) continue;
        undo_sample(sampler);
        int64_t start = clock_ns();
        if (day->prepare) day->prepare(sampler->puzzle);
        int64_t prepared = clock_ns();
        Answer answer = solve(sampler->puzzle);
        int64_t solved = clock_ns();

        if (day->prepare) sample.ns[STEP_PREPARE] = prepared - start - sampler->clock_cost;
        sample.ns[part] = solved - prepared - sampler->clock_cost;
        compare_with_first(sampler, part, answer);
    }
    sample.ns[STEP_TOTAL] = sample.ns[STEP_PREPARE] + sample.ns[1] + sample.ns[2];
    return sample;
}

static void report_samples(const Sample *samples, ptrdiff_t count) {
    int64_t *times = arena_new(int64_t, count), coarse_ns = coarse_step_of_the_clock();
    for (int step = 0; step < STEP_COUNT; step++) {
        for (ptrdiff_t i = 0; i < count; i++)
            times[i] = samples[i].ns[step] > 1 ? samples[i].ns[step] : 1;
        int64_t median = sorted_median(times, count);
        if (coarse_ns) median = mean_around(median, coarse_ns, times, count);
        reports_send(
            (Report){REPORT_SAMPLES, step, .numbers = {median, times[0], count, coarse_ns}});
    }
}

static void time_until(Sampler *sampler, int64_t end, Sample *samples) {
    take_sample(sampler); // not counted, since it is the first to touch each page
    int64_t most_bytes = system_rough_peak_bytes() + MOST_LEAKED_BYTES;
    ptrdiff_t count = 0;
    // If a day never frees what it mallocs, this process stops early and the runner starts another.
    do samples[count++] = take_sample(sampler);
    while (count < MOST_SAMPLES && clock_ns() < end && system_rough_peak_bytes() < most_bytes);

    ptrdiff_t warm_up = count / 10;
    report_samples(samples + warm_up, count - warm_up);
}

// Each part needs a `prepare` of its own, but a profile counts only one, as a run has only one.
static void repeat_until(Sampler *sampler, int64_t end) {
    const AocDay *day = sampler->day;
    Answer (*parts[])(Puzzle *) = {request_has_part(1) ? day->part1 : NULL,
                                   request_has_part(2) ? day->part2 : NULL};
    int64_t most_bytes = system_rough_peak_bytes() + MOST_LEAKED_BYTES;
    do {
        for (int i = 0; i < 2; i++) {
            if (!parts[i]) continue;
            undo_sample(sampler);
            trace_count(i == 0 || !parts[0]);
            if (day->prepare) day->prepare(sampler->puzzle);
            trace_count(true);
            Answer answer = parts[i](sampler->puzzle);
            trace_count(false);
            compare_with_first(sampler, i + 1, answer);
        }
    } while (clock_ns() < end && system_rough_peak_bytes() < most_bytes);
}

const char *sample_run(const AocDay *day, Puzzle *puzzle, TaskKind task) {
    Sample *samples = arena_new(Sample, MOST_SAMPLES);
    Sampler sampler = {day, puzzle, *puzzle, arena_copy(puzzle->input.data, puzzle->input.len + 1),
                       .clock_cost = cost_of_reading_the_clock()};
    const char *obstacle;
    sampler.statics = statics_save(&obstacle);
    if (!sampler.statics) return obstacle;
    sampler.mark = arena_mark();

    int64_t end = clock_ns() + request_number(ASK_BUDGET, 0);
    if (task == TASK_SAMPLE)
        time_until(&sampler, end, samples);
    else
        repeat_until(&sampler, end);
    for (int part = 1; part <= 2; part++) free((char *)sampler.answers[part].data);
    return NULL;
}
