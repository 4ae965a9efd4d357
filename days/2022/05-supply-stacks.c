// Read from the bottom up, the drawing pushes each crate on the stack whose number is below it.
// Both cranes move the top of one stack to another; the older one, which lifts a crate at a time,
// leaves them upside down.
#include <aoc.h>

typedef Vec(char) Stack;
typedef Vec(Stack) Stacks;

typedef struct {
    Str line;
    int count, from, to;
} Move;

typedef struct {
    Stacks stacks;
    Vec(Move) moves;
} Plan;

static Stacks read_stacks(Str drawing) {
    Strs rows = {0};
    vec_collect(&rows, str_each_line(row, drawing), row);
    Str numbers = vec_pop(&rows);
    Stacks stacks = {0};
    parse_each_word(number, numbers)
        vec_resize(&stacks, parse_int_in(number, stacks.len + 1, stacks.len + 1));

    ptrdiff_t margin = str_find(numbers, '1') - 1;
    for (ptrdiff_t level = 0; rows.len > 0; level++) {
        Str row = vec_pop(&rows);
        parse_each_word(crate, row) {
            char label;
            parse_as(crate, "[{A-Z}]", &label);
            ptrdiff_t x = crate.data - row.data - margin;
            if (x < 0 || x % 4 != 0 || x / 4 >= stacks.len || stacks.items[x / 4].len != level)
                str_reject(crate, "crate [%c] does not stand on a stack", label);
            vec_push(&stacks.items[x / 4], label);
        }
    }
    return stacks;
}

static void prepare(Puzzle *puzzle) {
    Plan *plan = puzzle->state = arena_new(Plan, 1);
    Str rest = puzzle->input;
    plan->stacks = read_stacks(parse_next_block(&rest));
    parse_each_line(line, rest) {
        Move move = {line};
        parse_as(line, "move {0..} from {1..} to {1..}", &move.count, &move.from, &move.to);
        if (math_max(move.from, move.to) > plan->stacks.len)
            str_reject(line, "the last stack is %td", plan->stacks.len);
        vec_push(&plan->moves, move);
    }
}

static Answer rearrange(Plan *plan, bool one_at_a_time) {
    vec_each(move, &plan->moves) {
        Stack *from = &plan->stacks.items[move->from - 1], *to = &plan->stacks.items[move->to - 1];
        if (move->count > from->len)
            str_reject(move->line, "stack %d is only %td high", move->from, from->len);
        if (from == to) continue;

        from->len -= move->count;
        for (int i = 0; i < move->count; i++)
            vec_push(to, from->items[from->len + (one_at_a_time ? move->count - 1 - i : i)]);
    }
    Stack tops = {0};
    vec_collect(&tops, vec_each(stack, &plan->stacks) if (stack->len > 0), vec_last(stack));
    return answer_str(str_join(&tops, ""));
}

static Answer part1(Puzzle *puzzle) { return rearrange(puzzle->state, true); }
static Answer part2(Puzzle *puzzle) { return rearrange(puzzle->state, false); }

// Nine stacks and `size` moves, none of which empties a stack.
static void generate(PuzzleGenerator *generator) {
    enum { STACKS = 9, HIGHEST = 8 };
    Random random = {generator->seed};
    int heights[STACKS] = {HIGHEST};
    for (int i = 1; i < STACKS; i++) heights[i] = (int)random_int(&random, 2, HIGHEST);
    for (int level = HIGHEST; level > 0; level--)
        for (int i = 0; i < STACKS; i++) {
            Str crate = str_format("[%c]", (int)random_int(&random, 'A', 'Z'));
            fprintf(generator->out, "%3s%c", heights[i] >= level ? crate.data : "",
                    i + 1 < STACKS ? ' ' : '\n');
        }
    for (int i = 1; i <= STACKS; i++)
        fprintf(generator->out, " %d %s", i, i < STACKS ? " " : "\n\n");

    for (int made = 0; made < generator->size;) {
        int from = (int)random_int(&random, 0, STACKS - 1),
            to = (int)random_int(&random, 0, STACKS - 1);
        if (from == to || heights[from] < 2) continue;
        int count = (int)random_int(&random, 1, heights[from] - 1);
        heights[from] -= count;
        heights[to] += count;
        fprintf(generator->out, "move %d from %d to %d\n", count, from + 1, to + 1);
        made++;
    }
}

AOC_DAY(.prepare = prepare, .part1 = part1, .part2 = part2, .generate = generate,
        .sample_size = 500);
