// Flood a board with one colour in the fewest moves.
//
// All that matters about a position is which regions the flood has touched, and touching more never
// hurts. So the search goes breadth first and drops every position that another one contains, which
// leaves very few. It judges hundreds of positions at once, one in each bit of a vector. When there
// are still too many it keeps the most promising, and the proof becomes a beam search.
//
//     rows.c, boards.c  read the input      solve.c         ever wider searches, within the budget
//     regions.c         cells to a graph    beam.c, tree.c  one search, layer by layer
//     greedy.c          a first answer      batch.c         plays positions, bound.c judges them
//     replay.c          judges an answer    band.h          where a batch can still change
//     moves.c           writes an answer    sieve.c         drops the contained positions
#include "solve.h"

// Boards are solved in groups, just large enough to keep the threads busy, after each of which the
// arena is released.
enum { GROUP_CELLS = 1 << 16, GROUP_BOARDS = 256, WORKER_BYTES = 64 << 20 };

enum { MOST_THREADS = 256, MOST_MIB = 1 << 24, MOST_SECONDS = 1000000000 };

typedef struct {
    Boards input;
    Plan *plans;
    Budget budget;
    size_t memory;
} Flood;

typedef struct {
    Flood *flood;
    ptrdiff_t first;
    Budget budget;
    Scratch *scratches; // one for each thread
} Group;

static void read_budget(Puzzle *puzzle, Flood *flood) {
    double seconds = puzzle_param_real(puzzle, "time", 10);
    if (seconds < 0 || seconds > MOST_SECONDS)
        puzzle_reject(puzzle, 0, "parameter time must be from 0 (no limit) to %d", MOST_SECONDS);
    int cores = math_min(parallel_threads(), MOST_THREADS);
    flood->budget =
        (Budget){.nanoseconds = (int64_t)(seconds * 1e9) + (seconds > 0),
                 .threads = (int)puzzle_param_int_in(puzzle, "threads", cores, 1, MOST_THREADS),
                 .puzzle = puzzle,
                 .tell_progress = flood->input.boards.len == 1};
    flood->memory = (size_t)puzzle_param_int_in(puzzle, "memory", 768, 1, MOST_MIB) << 20;
}

static void solve_one(ParallelTask *task) {
    const Group *group = task->context;
    Flood *flood = group->flood;
    ptrdiff_t index = group->first + task->index;
    const Board *board = &flood->input.boards.items[index];
    Budget budget = group->budget;
    budget.scratch = &group->scratches[task->thread];
    if (!budget.tell_progress) puzzle_progress(budget.puzzle, index, flood->input.boards.len, NULL);

    Plan found = board_solve(board, budget), *kept = &flood->plans[index];
    AOC_ASSERT(board_replay(board, found.moves));
    Colors moves = kept->moves; // these outlast the group
    vec_each(move, &found.moves) vec_push(&moves, *move);
    *kept = found;
    kept->moves = moves;
}

// Threads take a board each, and share one only if there are too few boards or too little memory.
static void solve_group(Flood *flood, ptrdiff_t first, int count) {
    ArenaMark mark = arena_mark();
    int shares = math_max((int)(flood->memory / WORKER_BYTES), 1);
    int workers = math_min(count, math_min(shares, flood->budget.threads));
    Group group = {flood, first, flood->budget, arena_new(Scratch, workers)};
    group.budget.threads /= workers;
    for (int i = 0; i < workers; i++)
        group.scratches[i].allowance = flood->memory / (size_t)workers;
    parallel_for_on(workers, count, solve_one, &group);
    arena_release(mark);
}

static void prepare(Puzzle *puzzle) {
    Flood *flood = puzzle->state = arena_new(Flood, 1);
    flood->input = boards_read(puzzle);
    read_budget(puzzle, flood);
    puzzle_params_done(puzzle);

    ptrdiff_t total = flood->input.boards.len, first = 0, cells = 0;
    int threads = flood->budget.threads;
    flood->plans = arena_new(Plan, total);
    for (ptrdiff_t i = 0; i < total; i++) {
        int area = board_area(&flood->input.boards.items[i]), count = (int)(i + 1 - first);
        vec_reserve(&flood->plans[i].moves, area);
        cells += area;
        bool full = threads == 1 || count == GROUP_BOARDS || cells >= GROUP_CELLS * threads;
        if (!full && i + 1 < total) continue;
        solve_group(flood, first, count);
        first = i + 1;
        cells = 0;
    }
}

// Marks an answer as approximate unless every board's list is proven.
static Answer qualified(const Flood *flood, Answer answer) {
    ptrdiff_t boards = flood->input.boards.len, unproven = 0, cramped = 0, at_least = 0;
    for (ptrdiff_t i = 0; i < boards; i++) {
        unproven += !flood->plans[i].proven;
        cramped += flood->plans[i].cramped;
        at_least += flood->plans[i].at_least;
    }
    if (unproven == 0) return answer;
    Str scope = boards > 1 ? str_format(" on %td of %td boards", unproven, boards) : str_of("");
    const char *budget = cramped == 0 ? "time" : cramped == unproven ? "memory" : "time or memory";
    return answer_note(answer_approximate(answer), "%s ran out%s; at least %td moves are needed",
                       budget, scope.data, at_least);
}

static Answer part1(Puzzle *puzzle) {
    const Flood *flood = puzzle->state;
    int64_t moves = 0;
    for (ptrdiff_t i = 0; i < flood->input.boards.len; i++) moves += flood->plans[i].moves.len;
    return qualified(flood, answer_int(moves));
}

static Answer part2(Puzzle *puzzle) {
    const Flood *flood = puzzle->state;
    StrBuf text = {0};
    for (ptrdiff_t i = 0; i < flood->input.boards.len; i++) {
        if (i > 0) strbuf_put(&text, '\n');
        moves_write(&text, flood->plans[i].moves, &flood->input.names);
    }
    return qualified(flood, answer_str(strbuf_str(&text)));
}

// A list is right if it floods its board and is as long as the expected one.
static bool check(AnswerCheck *given) {
    if (given->part == 1) return str_eq(given->answer, given->expected);
    const Boards *input = &((const Flood *)given->puzzle->state)->input;
    Str answer = given->answer, expected = given->expected;
    vec_each(board, &input->boards) {
        Colors moves = moves_read(str_cut(&answer, "\n"), &input->names);
        Colors model = moves_read(str_cut(&expected, "\n"), &input->names);
        if (moves.len != model.len || !board_replay(board, moves)) return false;
    }
    return answer.len == 0 && expected.len == 0;
}

static void show(Puzzle *puzzle) {
    const Flood *flood = puzzle->state;
    board_show(puzzle, flood->input.boards.items, flood->plans->moves);
}

AOC_DAY(.prepare = prepare, .part1 = part1, .part2 = part2, .check = check, .show = show,
        .generate = board_generate, .sample_size = 14);
