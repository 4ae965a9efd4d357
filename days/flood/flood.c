// Flood a board with one colour in the fewest moves.
//
// All that matters about a position is which regions the flood has reached, and reaching more never
// hurts. So the search goes breadth first and drops every position that another one contains, which
// leaves very few. It works on hundreds of positions at once, one in each bit of a vector. When
// there are still too many it keeps the most promising, and is then a beam search without a proof.
//
//     boards.c       reads the input, with the helpers that rows.h declares
//     regions.c      turns the cells into a graph
//     greedy.c       finds a first list of moves; round_robin.c does if the graph does not fit
//     solve.c        runs ever wider searches, within the budget
//     beam.c         runs one search, layer by layer, and keeps its moves in tree.c
//     batch.c        plays moves in many positions at once, only on the regions that band.h lists
//     bound.c        rates those positions, and sieve.c drops the ones that others contain
//     replay.c       checks a list of moves, and moves.c writes it
#include "regions.h"
#include "solve.h"

// Boards are solved in groups that are just large enough to keep the threads busy. The arena is
// released after each group.
enum { GROUP_CELLS = 1 << 16, GROUP_BOARDS = 256, WORKER_BYTES = 64 << 20 };

// The program, its stacks, and the unused end of a huge page.
enum { PROGRAM_BYTES = 5 << 20 };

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
                 .report_progress = flood->input.boards.len == 1};
    flood->memory = (size_t)puzzle_param_int_in(puzzle, "memory", 768, 1, MOST_MIB) << 20;
}

static void solve_one(ParallelTask *task) {
    const Group *group = task->context;
    Flood *flood = group->flood;
    ptrdiff_t index = group->first + task->index;
    const Board *board = &flood->input.boards.items[index];
    Budget budget = group->budget;
    budget.scratch = &group->scratches[task->thread];
    if (!budget.report_progress)
        puzzle_progress(budget.puzzle, index, flood->input.boards.len, NULL);

    Plan found = board_solve(board, budget), *kept = &flood->plans[index];
    AOC_ASSERT(board_replay(board, found.moves));
    Colors moves = kept->moves; // these were reserved outside the group's memory
    vec_each(move, &found.moves) vec_push(&moves, *move);
    *kept = found;
    kept->moves = moves;
}

// Each thread takes a board of its own. Threads share a board only if there are too few boards, or
// too little memory for that. `graphs` is the memory that the boards need besides their searches.
static void solve_group(Flood *flood, ptrdiff_t first, int count, size_t graphs) {
    ArenaMark mark = arena_mark();
    size_t room = flood->budget.room,
           memory = math_min(flood->memory, room - math_min(graphs, room));
    int shares = math_max((int)(memory / WORKER_BYTES), 1);
    int workers = math_min(count, math_min(shares, flood->budget.threads));
    Group group = {flood, first, flood->budget, arena_new(Scratch, workers)};
    group.budget.threads /= workers;
    for (int i = 0; i < workers; i++) group.scratches[i].allowance = memory / (size_t)workers;
    parallel_for_on(workers, count, solve_one, &group);
    arena_release(mark);
}

// The memory that --memory leaves. That limit also counts what is outside the arena.
static size_t free_memory(const Puzzle *puzzle) {
    size_t room = arena_room();
    return room - math_min(PROGRAM_BYTES + (size_t)puzzle->input.len, room / 2);
}

static void prepare(Puzzle *puzzle) {
    Flood *flood = puzzle->state = arena_new(Flood, 1);
    flood->input = boards_read(puzzle);
    read_budget(puzzle, flood);
    puzzle_params_done(puzzle);

    ptrdiff_t total = flood->input.boards.len;
    int threads = flood->budget.threads;
    flood->plans = arena_new(Plan, total);
    for (ptrdiff_t first = 0, end; first < total; first = end) {
        size_t graphs = 0, room = free_memory(puzzle);
        ptrdiff_t cells = 0;
        for (end = first; end < total && end - first < (threads == 1 ? 1 : GROUP_BOARDS); end++) {
            const Board *board = &flood->input.boards.items[end];
            size_t graph = regions_memory(board, ALL_GAMES);
            if (end > first && (cells >= GROUP_CELLS * threads || graphs + graph > room / 8)) break;
            vec_reserve(&flood->plans[end].moves, board_area(board));
            cells += board_area(board);
            graphs += graph;
        }
        flood->budget.room = free_memory(puzzle);
        solve_group(flood, first, (int)(end - first), graphs);
    }
}

// Marks an answer as approximate unless every board's list is proven.
static Answer mark_if_unproven(const Flood *flood, Answer answer) {
    ptrdiff_t boards = flood->input.boards.len, unproven = 0, out_of_memory = 0, at_least = 0;
    for (ptrdiff_t i = 0; i < boards; i++) {
        unproven += !flood->plans[i].proven;
        out_of_memory += flood->plans[i].out_of_memory;
        at_least += flood->plans[i].at_least;
    }
    if (unproven == 0) return answer;
    Str scope = boards > 1 ? str_format(" on %td of %td boards", unproven, boards) : str_of("");
    const char *budget = out_of_memory == 0          ? "time"
                         : out_of_memory == unproven ? "memory"
                                                     : "time or memory";
    return answer_note(answer_approximate(answer), "%s ran out%s; at least %td moves are needed",
                       budget, scope.data, at_least);
}

static Answer part1(Puzzle *puzzle) {
    const Flood *flood = puzzle->state;
    int64_t moves = 0;
    for (ptrdiff_t i = 0; i < flood->input.boards.len; i++) moves += flood->plans[i].moves.len;
    return mark_if_unproven(flood, answer_int(moves));
}

static Answer part2(Puzzle *puzzle) {
    const Flood *flood = puzzle->state;
    StrBuf text = {0};
    for (ptrdiff_t i = 0; i < flood->input.boards.len; i++) {
        if (i > 0) strbuf_put(&text, '\n');
        moves_write(&text, flood->plans[i].moves, &flood->input.names);
    }
    return mark_if_unproven(flood, answer_str(strbuf_str(&text)));
}

// A list is right if it floods its board and is as long as the expected one.
static bool check(AnswerCheck *given) {
    if (given->part == 1) return str_eq(given->answer, given->expected);
    const Boards *input = &((const Flood *)given->puzzle->state)->input;
    Str answer = given->answer, expected = given->expected;
    vec_each(board, &input->boards) {
        Colors moves = moves_read(str_cut(&answer, "\n"), &input->names);
        Colors recorded = moves_read(str_cut(&expected, "\n"), &input->names);
        if (moves.len != recorded.len || !board_replay(board, moves)) return false;
    }
    return answer.len == 0 && expected.len == 0;
}

static void show(Puzzle *puzzle) {
    const Flood *flood = puzzle->state;
    board_show(puzzle, flood->input.boards.items, flood->plans->moves);
}

AOC_DAY(.prepare = prepare, .part1 = part1, .part2 = part2, .check = check, .show = show,
        .generate = board_generate, .sample_size = 14);
