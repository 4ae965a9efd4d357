// Items never affect each other, so each is followed alone. Without relief, only a worry's
// remainder by the lcm of the divisors matters. So an item soon starts a round as it has started
// one before, and each round of that cycle is played once and counted as often as it would come up.
#include <aoc.h>

typedef struct {
    Str notes;
    Ints items;
    char operation;
    int64_t operand; // or OLD
    int64_t divisor, if_true, if_false, inspections;
} Monkey;

typedef Vec(Monkey) Monkeys;

typedef struct {
    int64_t holder, worry;
} Item;

enum { OLD = -1, RELIEF = 0 };

static void prepare(Puzzle *puzzle) {
    Monkeys *monkeys = puzzle->state = arena_new(Monkeys, 1);
    Strs blocks = parse_blocks(puzzle->input);
    vec_each(notes, &blocks) {
        Monkey monkey = {*notes};
        Str number, items, operand, if_true, if_false;
        parse_as(*notes,
                 "Monkey {0-9}: Starting items: {} Operation: new = old {+*} {a-z0-9} "
                 "Test: divisible by {1..} If true: throw to monkey {0-9} If false: throw to "
                 "monkey {0-9}",
                 &number, &items, &monkey.operation, &operand, &monkey.divisor, &if_true,
                 &if_false);
        int64_t self = parse_int_in(number, monkeys->len, monkeys->len);
        vec_collect(&monkey.items, parse_each_field(item, items, ','),
                    parse_int_in(item, 0, INT64_MAX));
        monkey.operand = str_eq(operand, "old") ? OLD : parse_int(operand);
        monkey.if_true = parse_int_in(if_true, 0, blocks.len - 1);
        monkey.if_false = parse_int_in(if_false, 0, blocks.len - 1);
        if (monkey.if_true == self || monkey.if_false == self)
            str_reject(monkey.if_true == self ? if_true : if_false,
                       "a monkey cannot throw to itself");
        vec_push(monkeys, monkey);
    }
}

// Throws an item until it reaches a monkey that has had its turn, counting each inspection `times`.
static Item play_round(Monkeys *monkeys, Item item, int64_t modulus, int64_t times) {
    for (int64_t previous = -1; item.holder > previous;) {
        Monkey *monkey = &monkeys->items[previous = item.holder];
        __int128_t worry = monkey->operand == OLD ? item.worry : monkey->operand;
        worry = monkey->operation == '+' ? worry + item.worry : worry * item.worry;
        worry = modulus == RELIEF ? worry / 3 : math_mod(worry, modulus);
        if (worry > INT64_MAX) str_reject(monkey->notes, "this monkey takes a worry past 64 bits");
        item.worry = (int64_t)worry;
        item.holder = item.worry % monkey->divisor == 0 ? monkey->if_true : monkey->if_false;
        monkey->inspections += times;
    }
    return item;
}

static void follow(Monkeys *monkeys, Item item, int64_t modulus, int64_t rounds) {
    ArenaMark scratch = arena_mark();
    Cycle(Item) cycle = {0};
    while (!cycle_found(&cycle, item, 0) && cycle.len < rounds)
        item = play_round(monkeys, item, modulus, 0);
    for (ptrdiff_t i = 0; i < cycle.len; i++)
        play_round(monkeys, cycle_state_at(&cycle, i), modulus, cycle_visits(&cycle, i, rounds));
    arena_release(scratch);
}

static Answer monkey_business(Monkeys *monkeys, int64_t modulus, int64_t rounds) {
    vec_each(monkey, monkeys)
        vec_each(worry, &monkey->items)
            follow(monkeys, (Item){monkey - monkeys->items, *worry}, modulus, rounds);
    vec_sort_by(monkey, monkeys, -monkey->inspections);
    return answer_int(math_mul(vec_at(monkeys, 0).inspections, vec_at(monkeys, 1).inspections));
}

static Answer part1(Puzzle *puzzle) { return monkey_business(puzzle->state, RELIEF, 20); }

static Answer part2(Puzzle *puzzle) {
    Monkeys *monkeys = puzzle->state;
    int64_t modulus = 1;
    vec_each(monkey, monkeys)
        if (__builtin_mul_overflow(modulus, monkey->divisor / math_gcd(modulus, monkey->divisor),
                                   &modulus))
            str_reject(monkey->notes, "with this monkey, the divisors' lcm goes past 64 bits");
    return monkey_business(monkeys, modulus, 10000);
}

// `size` monkeys, but at least four. Worries stay within 64 bits in part 1, because one monkey
// multiplies, by little, and the first, which squares, is never thrown to.
static void generate(PuzzleGenerator *generator) {
    static const int primes[] = {2, 3, 5, 7, 11, 13, 17, 19};
    Random random = {generator->seed};
    int count = math_max(generator->size, 4), multiplier = (int)random_int(&random, 1, count - 1);
    int64_t first_prime = random_int(&random, 0, 7);
    for (int i = 0; i < count; i++) {
        FILE *out = generator->out;
        fprintf(out, "%sMonkey %d:\n  Starting items:", i ? "\n" : "", i);
        for (int64_t left = random_int(&random, 1, 8); left > 0; left--)
            fprintf(out, " %d%s", (int)random_int(&random, 50, 99), left > 1 ? "," : "\n");
        Str operand = str_concat(random_int(&random, 2, 11));
        fprintf(out, "  Operation: new = old %c %s\n", i == 0 || i == multiplier ? '*' : '+',
                i ? operand.data : "old");
        fprintf(out, "  Test: divisible by %d\n", primes[(first_prime + 3L * i) % 8]);
        int yes = i, no = i;
        while (yes == i) yes = (int)random_int(&random, 1, count - 1);
        while (no == i || no == yes) no = (int)random_int(&random, 1, count - 1);
        fprintf(out, "    If true: throw to monkey %d\n    If false: throw to monkey %d\n", yes,
                no);
    }
}

AOC_DAY(.prepare = prepare, .part1 = part1, .part2 = part2, .generate = generate, .sample_size = 8);
