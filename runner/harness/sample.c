// Times a day over and over in one process, because a fork for each sample would cost more than a
// fast day does. Outside the clock, everything that the day could have changed is put back.
#include <aoc/clock.h>
#include <stdlib.h>
#include <sys/resource.h>

#include "harness.h"

enum { MOST_SAMPLES = 20000, MOST_LEAKED_KIB = 64 << 10 };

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

static void start_afresh(const Sampler *sampler) {
    statics_restore(sampler->statics);
    arena_release(sampler->mark);
    *sampler->puzzle = sampler->fresh_puzzle;
    Str input = sampler->puzzle->input;
    memcpy((char *)input.data, sampler->fresh_input, (size_t)input.len + 1);
}

static void check_answer(Sampler *sampler, int part, Answer answer) {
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
        start_afresh(sampler);
        int64_t start = clock_ns();
        if (day->prepare) day->prepare(sampler->puzzle);
        int64_t prepared = clock_ns();
        Answer answer = solve(sampler->puzzle);
        int64_t solved = clock_ns();

        if (day->prepare) sample.ns[STEP_PREPARE] = prepared - start - sampler->clock_cost;
        sample.ns[part] = solved - prepared - sampler->clock_cost;
        check_answer(sampler, part, answer);
    }
    sample.ns[STEP_TOTAL] = sample.ns[STEP_PREPARE] + sample.ns[1] + sample.ns[2];
    return sample;
}

static long peak_kib(void) {
    struct rusage usage;
    return getrusage(RUSAGE_SELF, &usage) == 0 ? usage.ru_maxrss : 0;
}

static void report_samples(const Sample *samples, ptrdiff_t count) {
    int64_t *times = arena_new(int64_t, count);
    for (int step = 0; step < STEP_COUNT; step++) {
        for (ptrdiff_t i = 0; i < count; i++)
            times[i] = samples[i].ns[step] > 1 ? samples[i].ns[step] : 1;
        int64_t median = sorted_median(times, count);
        reports_send((Report){REPORT_SAMPLES, step, .numbers = {median, times[0], count}});
    }
}

const char *sample_run(const AocDay *day, Puzzle *puzzle) {
    Sample *samples = arena_new(Sample, MOST_SAMPLES);
    Sampler sampler = {day, puzzle, *puzzle, arena_copy(puzzle->input.data, puzzle->input.len + 1),
                       .clock_cost = cost_of_reading_the_clock()};
    const char *obstacle;
    sampler.statics = statics_save(&obstacle);
    if (!sampler.statics) return obstacle;
    sampler.mark = arena_mark();

    int64_t end = clock_ns() + request_number(ASK_BUDGET, 0);
    take_sample(&sampler); // it pays for the first touch of each page
    long settled_kib = peak_kib();
    ptrdiff_t count = 0;
    // A day that never frees what it mallocs ends its turn early; the runner starts another.
    do samples[count++] = take_sample(&sampler);
    while (count < MOST_SAMPLES && clock_ns() < end && peak_kib() - settled_kib < MOST_LEAKED_KIB);

    ptrdiff_t warm_up = count / 10;
    report_samples(samples + warm_up, count - warm_up);
    for (int part = 1; part <= 2; part++) free((char *)sampler.answers[part].data);
    return NULL;
}
