// The monkeys form an expression, which part 1 works out from its root. In part 2, only one side of
// each operation can depend on the human. So the other side is worked out and the operation undone,
// from the root down to the human. Every division must leave no remainder.
#include <aoc.h>

typedef struct {
    Str line, left, right;
    char operation; // 0 once the monkey has its number
    int64_t number;
    bool waiting, unknown; // it is unknown if it depends on the human in part 2
} Monkey;

typedef Map(Str, Monkey) Monkeys;

static void prepare(Puzzle *puzzle) {
    Monkeys *monkeys = puzzle->state = arena_new(Monkeys, 1);
    parse_each_line(line, puzzle->input) {
        Monkey monkey = {line};
        Str name, job;
        parse_as(line, "{a-z}: {}", &name, &job);
        if (!parse_try(job, "{}", &monkey.number))
            parse_as(job, "{a-z} {-+*/} {a-z}", &monkey.left, &monkey.operation, &monkey.right);
        if (map_has(monkeys, name)) str_reject(line, "this monkey has a job already");
        map_put(monkeys, name, monkey);
    }
}

static int64_t apply(const Monkey *monkey, __int128 a, char operation, __int128 b) {
    if (operation == '/' && (b == 0 || a % b != 0))
        str_reject(monkey->line, "this monkey needs a division that has no exact result");
    a = operation == '+' ? a + b : operation == '-' ? a - b : operation == '*' ? a * b : a / b;
    if (a != (int64_t)a) str_reject(monkey->line, "this monkey's number goes past 64 bits");
    return (int64_t)a;
}

// Works out a monkey's number, unless that is unknown.
static Monkey *ask(Monkeys *monkeys, Str name) {
    Monkey *monkey = map_find(monkeys, name);
    if (!monkey) str_reject(name, "there is no monkey %.*s", STR_ARG(name));
    if (monkey->waiting) str_reject(monkey->line, "this monkey waits for its own number");
    if (!monkey->operation || monkey->unknown) return monkey;
    monkey->waiting = true;
    Monkey *left = ask(monkeys, monkey->left), *right = ask(monkeys, monkey->right);
    monkey->waiting = false;
    if ((monkey->unknown = left->unknown || right->unknown)) return monkey;
    monkey->number = apply(monkey, left->number, monkey->operation, right->number);
    monkey->operation = 0;
    return monkey;
}

static Answer part1(Puzzle *puzzle) {
    return answer_int(ask(puzzle->state, str_of("root"))->number);
}

static char inverse(char operation) {
    return (char)(operation == '+' ? '-' : operation == '-' ? '+' : operation == '*' ? '/' : '*');
}

static Answer part2(Puzzle *puzzle) {
    Monkeys *monkeys = puzzle->state;
    map_at(monkeys, "humn").unknown = true;
    Monkey *human = ask(monkeys, str_of("humn")), *monkey = ask(monkeys, str_of("root"));
    if (!monkey->unknown) str_reject(monkey->line, "root does not wait for the human");
    monkey->operation = '-'; // its two numbers are equal if their difference is 0
    int64_t wanted = 0;
    while (monkey != human) {
        Monkey *left = ask(monkeys, monkey->left), *right = ask(monkeys, monkey->right);
        if (left->unknown && right->unknown)
            str_reject(monkey->line, "the human is on both sides of this monkey");
        int64_t known = (left->unknown ? right : left)->number;
        char operation = monkey->operation;
        if (operation == '/' && known == 0)
            str_reject(monkey->line, "a side of this division is 0");
        if (right->unknown && strchr("-/", operation)) // k - x = w gives x = k - w, and so for /
            wanted = apply(monkey, known, operation, wanted);
        else
            wanted = apply(monkey, wanted, inverse(operation), known);
        monkey = left->unknown ? left : right;
    }
    return answer_int(wanted);
}

// Adds a line for a new monkey with a job, and returns its name.
static const char *add_monkey(Strs *lines, Str job) {
    StrBuf name = {0};
    for (ptrdiff_t n = lines->len; n > 0 || name.len < 4; n /= 20)
        strbuf_put(&name, "bcdfgjklpqsvwxyzaeio"[n % 20]);
    vec_push(lines, str_concat(strbuf_str(&name), ": ", job));
    return name.data;
}

// Adds about `size` monkeys, of which the last yells `number`.
static const char *add_constant(Strs *lines, Random *random, int64_t number, int size) {
    if (size < 3) return add_monkey(lines, str_concat(number));
    int64_t right = random_int(random, 2, 9);
    char operation = number % right == 0 ? '*' : number > 99 ? '+' : random_char(random, "-/");
    int64_t left = apply(&(Monkey){0}, number, inverse(operation), right);
    const char *first = add_constant(lines, random, left, size * 2 / 3);
    const char *second = add_constant(lines, random, right, size / 3);
    return add_monkey(lines, str_concat(first, ' ', operation, ' ', second));
}

// About `size` monkeys. On the way up from the human, `given` and `solved` are the numbers of the
// two parts, and both divide exactly.
static void generate(PuzzleGenerator *generator) {
    Random random = {generator->seed};
    Strs lines = {0};
    int64_t given = random_int(&random, 1, 999), solved = random_int(&random, 1, 1000000000000);
    Str human = str_format("humn: %" PRId64, given);
    const char *below = "humn";
    for (int step = 0; step <= generator->size / 30; step++) {
        int64_t number = random_int(&random, 2, 9);
        char operation =
            given % number == 0 && solved % number == 0
                ? '/'
                : random_char(&random, math_abs(solved) < 1000000000000 ? "+-*" : "+-");
        const char *constant = add_constant(&lines, &random, number, math_min(generator->size, 40));
        bool turned = operation != '/' && random_int(&random, 0, 1);
        given = apply(&(Monkey){0}, turned ? number : given, operation, turned ? given : number);
        solved = apply(&(Monkey){0}, turned ? number : solved, operation, turned ? solved : number);
        below = add_monkey(&lines, str_format("%s %c %s", turned ? constant : below, operation,
                                              turned ? below : constant));
    }
    const char *other = add_constant(&lines, &random, solved, 3);
    vec_push(&lines, str_format("root: %s + %s", below, other));
    vec_push(&lines, human);
    random_shuffle(&random, &lines);
    fprintf(generator->out, "%s\n", str_join(&lines, "\n").data);
}

AOC_DAY(.prepare = prepare, .part1 = part1, .part2 = part2, .generate = generate,
        .sample_size = 2000);
