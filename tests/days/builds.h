// For a day that is linked once as `plain`, and once for each width of vector.
#pragma once

#include "outcome.h"

typedef struct {
    const char *name;
    const AocDay *day;
} Build;

// Declares the builds that meson.build makes of a day, and lists the tuned ones in BUILDS.
#define TUNED_DAY(day)                                                                     \
    extern const AocDay day##_plain, day##_native, day##_avx2, day##_sse2, day##_portable; \
    static const AocDay *const PLAIN = &day##_plain;                                       \
    static const Build BUILDS[] = {{"native", &day##_native},                              \
                                   {"avx2", &day##_avx2},                                  \
                                   {"sse2", &day##_sse2},                                  \
                                   {"portable", &day##_portable}}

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

static Grid transposed(Grid grid) {
    Grid turned = grid_new(grid.height, grid.width, 0);
    grid_each(p, grid) grid_at(turned, (Point){p.y, p.x}) = grid_at(grid, p);
    return turned;
}
