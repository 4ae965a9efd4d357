// For a day that is linked once as `plain`, and once for each width of vector.
#pragma once

#include "outcome.h"

typedef struct {
    const char *name;
    const AocDay *day;
} Build;

// Declares the builds that meson.build makes of a day, and lists the tuned ones in BUILDS.
#ifdef __x86_64__
#define TUNED_DAY(day)                                                                     \
    extern const AocDay day##_plain, day##_native, day##_avx2, day##_sse2, day##_portable; \
    static const AocDay *const PLAIN = &day##_plain;                                       \
    static const Build BUILDS[] = {{"native", &day##_native},                              \
                                   {"avx2", &day##_avx2},                                  \
                                   {"sse2", &day##_sse2},                                  \
                                   {"portable", &day##_portable}}
#else
#define TUNED_DAY(day)                               \
    extern const AocDay day##_plain, day##_native;   \
    static const AocDay *const PLAIN = &day##_plain; \
    static const Build BUILDS[] = {{"native", &day##_native}}
#endif

// Every tuned build does with an input what `plain` does.
#define assert_agree(input) assert_builds_agree(PLAIN, BUILDS, AOC_COUNT(BUILDS), input)

static void assert_builds_agree(const AocDay *plain, const Build *builds, ptrdiff_t count,
                                const char *input) {
    ArenaMark mark = arena_mark();
    for (int part = 1; part <= 2; part++) {
        const char *expected = outcome(plain, part, input);
        for (const Build *build = builds; build < builds + count; build++) {
            const char *actual = outcome(build->day, part, input);
            if (!str_eq(actual, expected))
                ck_abort_msg("part %d: %s gives \"%s\" and plain \"%s\" for\n%.2000s", part,
                             build->name, actual, expected, input);
        }
    }
    arena_release(mark);
}

// All builds give these answers, or have these words in their failures.
#define assert_parts(input, first, second)                \
    do {                                                  \
        assert_outcome(outcome(PLAIN, 1, input), first);  \
        assert_outcome(outcome(PLAIN, 2, input), second); \
        assert_agree(input);                              \
    } while (0)

// Runs `.prepare` and `.show`.
static void play(const AocDay *day, const char *input, void (*on_frame)(const ShowFrame *)) {
    Puzzle puzzle = {str_of(input), .host = &(AocHost){.on_frame = on_frame}};
    day->prepare(&puzzle);
    day->show(&puzzle);
}

// What `aoc test --random` relies on: the first seeds give a width and a height on each of these
// boundaries, and on either side of it.
static void assert_generates_around_boundaries(const AocDay *day, int seeds) {
    static const int boundaries[] = {16, 32, 64, 128, 256};
    Set(int) widths = {0}, heights = {0};
    for (int seed = 1; seed <= seeds; seed++) {
        Grid grid = grid_parse(str_of(day_generate(day, (uint64_t)seed, 1, NULL)), NULL);
        set_add(&widths, grid.width);
        set_add(&heights, grid.height);
    }
    for (int i = 0; i < 3 * AOC_COUNT(boundaries); i++) {
        int side = boundaries[i / 3] + i % 3 - 1;
        ck_assert_msg(set_has(&widths, side) && set_has(&heights, side), "no side of %d", side);
    }
}
