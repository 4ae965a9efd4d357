// Flood's search, which is built once for each width of vector. The day itself replays every list
// before it answers, so what is left to test is the lengths, the bounds and the proofs.
#include "../../days/flood/regions.h"
#include "support/support.h"

extern const AocDay flood, flood_plain;

typedef GridOf(int) Cells;

static Cells random_cells(Random *random, int width, int height, int colors) {
    Cells cells = {arena_new(int, width *height), width, height};
    grid_each(p, cells) grid_at(cells, p) = (int)random_int(random, 1, colors);
    return cells;
}

static const char *text_of(Cells cells) {
    StrBuf text = {0};
    grid_each(p, cells)
        strbuf_format(&text, "%d,%s", grid_at(cells, p), p.x + 1 < cells.width ? "" : "\n");
    return strbuf_str(&text).data;
}

static int64_t shortest(const AocDay *day, const char *input, const char *params) {
    Solution solution = day_solve(day, 1, input, str_format("time=0 %s", params).data);
    ck_assert_msg(solution.text && !solution.answer.approximate, "no proof for\n%.2000s", input);
    return (int64_t)solution.answer.number;
}

static int64_t bound_of(Solution solution) {
    if (!solution.answer.approximate) return (int64_t)solution.answer.number;
    assert_contains(solution.answer.note, "at least ");
    return strtoll(strstr(solution.answer.note, "at least ") + strlen("at least "), NULL, 10);
}

START_TEST(agrees_with_the_plain_search) {
    // The most columns, rows and colours, and the number of boards.
    static const int KINDS[][4] = {
        {4, 4, 12, 600}, {6, 6, 6, 900}, {7, 7, 5, 400}, {20, 2, 5, 300}, {11, 11, 3, 300}};
    Random random = {7};
    for (int kind = 0; kind < AOC_COUNT(KINDS); kind++)
        for (int round = 0; round < KINDS[kind][3]; round++) {
            ArenaMark mark = arena_mark();
            int drawn[3];
            for (int i = 0; i < 3; i++)
                drawn[i] = (int)random_int(&random, (KINDS[kind][i] + 1) / 2, KINDS[kind][i]);
            const char *input = text_of(random_cells(&random, drawn[0], drawn[1], drawn[2]));
            int row = (int)random_int(&random, 0, drawn[1] - 1);
            int column = (int)random_int(&random, 0, drawn[0] - 1);
            const char *start = round % 2 ? "" : str_format("start=%d,%d", row, column).data;
            ck_assert_msg(shortest(&flood, input, start) == shortest(&flood_plain, input, start),
                          "the searches disagree for %s\n%s", start, input);
            arena_release(mark);
        }
}

// These fill many batches, which no board that the plain search can solve does. Turning a board
// renumbers its regions and colours, and so changes every tie and every cut.
START_TEST(a_turned_board_takes_as_many_moves) {
    static const int KINDS[][2] = {{16, 6}, {13, 9}, {10, 20}, {10, 100}};
    Random random = {11};
    for (int round = 0; round < 16; round++) {
        int side = KINDS[round % 4][0];
        Cells cells = random_cells(&random, side, side, KINDS[round % 4][1]);
        Cells turned = grid_like(int, cells);
        grid_each(p, cells) grid_at(turned, (Point){side - 1 - p.y, p.x}) = grid_at(cells, p);
        ck_assert_int_eq(
            shortest(&flood, text_of(cells), ""),
            shortest(&flood, text_of(turned), str_format("start=0,%d", side - 1).data));
    }
}

static const char *hard_board(void) { return day_generate(&flood, 3, 22, NULL); }

START_TEST(a_proof_is_the_same_whatever_the_budget) {
    Solution first = day_solve(&flood, 2, hard_board(), "time=0 threads=1");
    ck_assert(!first.answer.approximate);
    assert_text(day_solve(&flood, 2, hard_board(), "time=1000 threads=2").text, first.text);
    assert_text(day_solve(&flood, 2, hard_board(), "time=0 threads=5 memory=30").text, first.text);
}

START_TEST(too_little_memory_gives_true_bounds) {
    int64_t optimum = shortest(&flood, hard_board(), "");
    Solution limited = day_solve(&flood, 1, hard_board(), "time=0 memory=1");
    ck_assert(limited.answer.approximate);
    assert_contains(limited.answer.note, "memory ran out");
    ck_assert_int_ge((int64_t)limited.answer.number, optimum);
    ck_assert_int_lt(bound_of(limited), optimum);
    Solution at_once = day_solve(&flood, 1, hard_board(), "time=1e-9");
    assert_contains(at_once.answer.note, "time ran out");
    ck_assert_int_gt(bound_of(limited), bound_of(at_once));
    ck_assert_int_lt((int64_t)limited.answer.number, (int64_t)at_once.answer.number);
}

// Where the clock stops a search differs from run to run, and each must be right.
START_TEST(too_little_time_gives_true_bounds) {
    int64_t optimum = shortest(&flood, hard_board(), "");
    for (int micros = 1; micros < 20000; micros += micros / 2 + 1) {
        Solution hurried =
            day_solve(&flood, 1, hard_board(), str_format("time=%de-6", micros).data);
        ck_assert_int_ge((int64_t)hurried.answer.number, optimum);
        ck_assert_int_le(bound_of(hurried), optimum);
    }
}

START_TEST(a_large_random_board_is_never_called_proven) {
    Random random = {5};
    for (int colors = 6; colors < 2000; colors *= 16) {
        const char *input = text_of(random_cells(&random, 96, 96, colors));
        Solution solution = day_solve(&flood, 1, input, "time=0.05");
        ck_assert(solution.answer.approximate);
        ck_assert_int_lt(bound_of(solution), (int64_t)solution.answer.number);
    }
}

// Taking the most cells each move needs twice the bound.
START_TEST(the_answer_without_any_search_is_fair) {
    Solution at_once = day_solve(&flood, 1, day_generate(&flood, 1, 128, NULL), "time=1e-9");
    ck_assert_int_lt((int64_t)at_once.answer.number, bound_of(at_once) * 5 / 3);
}

#define PATTERN(columns, rows, color)                                \
    ({                                                               \
        Cells made = {arena_new(int, columns *rows), columns, rows}; \
        grid_each(p, made) grid_at(made, p) = color;                 \
        text_of(made);                                               \
    })

START_TEST(proves_large_regular_boards) {
    ck_assert_int_eq(shortest(&flood, PATTERN(128, 128, p.y * 128 + p.x), ""), 16383);
    ck_assert_int_eq(shortest(&flood, PATTERN(128, 128, (p.x + p.y) % 2), ""), 254);
    ck_assert_int_eq(shortest(&flood, PATTERN(128, 128, p.y % 6), ""), 127);
    ck_assert_int_eq(shortest(&flood, PATTERN(16384, 1, p.x % 7), ""), 16383);
    ck_assert_int_lt(shortest(&flood, text_of(random_cells(&(Random){1}, 128, 128, 2)), ""), 64);
    Cells small = random_cells(&(Random){1}, 12, 12, 6);
    const char *large = PATTERN(128, 128, grid_at(small, (Point){p.x * 12 / 128, p.y * 12 / 128}));
    ck_assert_int_eq(shortest(&flood, large, ""), shortest(&flood, text_of(small), ""));
}

// Under AddressSanitizer every block has guards, which the estimate leaves out.
START_TEST(the_estimate_of_a_graphs_memory_is_an_upper_limit) {
    Random random = {3};
    static const int KINDS[][3] = {
        {1, 1, 1},     {5, 5, 4},      {99, 99, 1},         {99, 99, 2},  {99, 99, 6},
        {99, 99, 300}, {99, 99, 9000}, {130, 127, 1000000}, {9000, 1, 3}, {1, 9000, 9000}};
    for (int i = 0; i < AOC_COUNT(KINDS); i++) {
        Cells cells = random_cells(&random, KINDS[i][0], KINDS[i][1], KINDS[i][2]);
        Board board = {cells.cells, cells.width, cells.height};
        size_t before = arena_mark().used;
        Regions regions = regions_of(&board);
        greedy_bound(&regions);
        ck_assert_ptr_nonnull(board_replay(&board, greedy_moves(&regions, (Colors){0})));
        size_t used = arena_mark().used - before, estimate = regions_memory(&board, 2);
        ck_assert_uint_le(used, AOC_SANITIZED ? estimate * 2 + 16384 : estimate);
    }
}

// Each lower limit leaves less: a narrow search, and then not even a graph.
START_TEST(the_arenas_limit_is_a_budget_too) {
    const char *board = day_generate(&flood, 1, 100, NULL);
    const char *boards =
        repeated(str_format("%s\n", day_generate(&flood, 1, 8, NULL)).data, 300).data;
    int64_t total = shortest(&flood, boards, "boards=blocks");
    ArenaMark mark = arena_mark();
    arena_limit(mark.used + (6 << 20));
    ck_assert_int_eq(shortest(&flood, boards, "boards=blocks threads=4"), total);

    static const size_t LIMITS[] = {6 << 20, 1 << 20};
    int64_t fewest = 0;
    for (int i = 0; i < AOC_COUNT(LIMITS); i++) {
        arena_release(mark);
        arena_limit(mark.used + LIMITS[i]);
        Solution solution = day_solve(&flood, 1, board, "time=0");
        ck_assert_msg(solution.text, "%s", solution.error);
        assert_contains(solution.answer.note, "memory ran out");
        ck_assert_int_gt((int64_t)solution.answer.number, math_max(fewest, bound_of(solution)));
        fewest = (int64_t)solution.answer.number;
    }
}

START_TEST(the_plain_search_declines_large_boards) {
    Solution solution = day_solve(&flood_plain, 1, PATTERN(129, 1, 1), NULL);
    assert_contains(solution.error, "at most 128 cells");
    ck_assert_int_eq(solution.kind, AOC_DECLINED);
}

TEST_SUITE("flood search", agrees_with_the_plain_search, a_turned_board_takes_as_many_moves,
           a_proof_is_the_same_whatever_the_budget, too_little_memory_gives_true_bounds,
           too_little_time_gives_true_bounds, a_large_random_board_is_never_called_proven,
           the_answer_without_any_search_is_fair, proves_large_regular_boards,
           the_estimate_of_a_graphs_memory_is_an_upper_limit, the_arenas_limit_is_a_budget_too,
           the_plain_search_declines_large_boards)
