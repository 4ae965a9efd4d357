// For a day that is linked once as `plain`, and once for each width of vector.
#pragma once

#include "support/support.h"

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

// The answer, or the line and the message.
static const char *outcome(const AocDay *day, int part, const char *input) {
    Solution solution = day_solve(day, part, input, NULL);
    if (solution.text) return solution.text;
    return str_format("line %d: %s", (int)solution.line, solution.error).data;
}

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

static void assert_outcome(const char *actual, const char *expected) {
    if (str_starts(expected, "line ") && str_starts(actual, expected)) return;
    assert_text(actual, expected);
}

// Runs `.prepare` and `.show`.
static void play(const AocDay *day, const char *input, void (*on_frame)(const ShowFrame *)) {
    Puzzle puzzle = {str_of(input), .host = &(AocHost){.on_frame = on_frame}};
    day->prepare(&puzzle);
    day->show(&puzzle);
}

// The same grid as people save it: each must give the answers of the clean one.
static const char *saved_untidily(const char *grid, int way) {
    static const char *const around[][4] = {
        {"", "", "\r\n", ""},        {"\xEF\xBB\xBF", "", "\n", ""}, {"", "", " \t \n", ""},
        {"\n \n", "", "\n", "\n\n"}, {"", "    ", "\n", ""},         {"\n", "\t", " \r\n", " "},
    };
    if (way >= AOC_COUNT(around)) return NULL;
    StrBuf text = {0};
    strbuf_add(&text, around[way][0]);
    str_each_line(row, grid)
        strbuf_format(&text, "%s%.*s%s", around[way][1], STR_ARG(row), around[way][2]);
    strbuf_add(&text, around[way][3]);
    return strbuf_str(&text).data;
}

static Grid transposed(Grid grid) {
    Grid turned = grid_new(grid.height, grid.width, 0);
    grid_each(p, grid) grid_at(turned, (Point){p.y, p.x}) = grid_at(grid, p);
    return turned;
}
