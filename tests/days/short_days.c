// The days that show off the toolkit: their rules, their messages and their generators.
#include "outcome.h"

extern const AocDay day01, day05, day09, day10, day11, day15, day18, day24;

static const AocDay *const DAYS[] = {&day01, &day05, &day09, &day10,
                                     &day11, &day15, &day18, &day24};

static void assert_parts(const AocDay *day, const char *input, const char *first,
                         const char *second) {
    assert_outcome(outcome(day, 1, input), first);
    assert_outcome(outcome(day, 2, input), second);
}

static void assert_rejected(const AocDay *day, const char *input, const char *message) {
    assert_parts(day, input, message, message);
}

START_TEST(calorie_counting) {
    assert_parts(&day01, "1\n2\n\n\n9\n \n4\n\n1\n", "9", "16");
    assert_parts(&day01, "2147483647\n2147483647\n", "4294967294", "4294967294");
    assert_rejected(&day01, "2147483648\n", "line 1: expected 0 to 2147483647");
    assert_rejected(&day01, "1\n\n2x\n", "line 3: expected nothing more, but found \"x\"");
    assert_rejected(&day01, "1\n-2\n", "line 2: expected 0 to 2147483647, but found -2");
    assert_rejected(&day01, "99999999999999999999\n", "line 1: 99999999999999999999 does not fit");
}

#define STACKS "[A]\n[B]     [C]\n 1   2   3\n\n"

START_TEST(supply_stacks) {
    assert_parts(&day05, STACKS, "AC", "AC");
    assert_parts(&day05, STACKS "move 2 from 1 to 2\nmove 2 from 2 to 2\n", "BC", "AC");
    assert_parts(&day05, "[A]\n 1   2   3   4   5   6   7   8   9   10\n\nmove 1 from 1 to 10\n",
                 "A", "A");
    assert_rejected(&day05, STACKS "move 3 from 1 to 2\n", "line 5: stack 1 is only 2 high");
    assert_rejected(&day05, STACKS "move 1 from 1 to 4\n", "line 5: the last stack is 3");
    assert_rejected(&day05, STACKS "move 1 from 0 to 1\n",
                    "line 5: expected an integer of at least 1");
    assert_rejected(&day05, "    [A]\n[B]\n 1   2\n",
                    "line 1: crate [A] does not stand on a stack");
    assert_rejected(&day05, "[A] [B]\n 1\n", "line 1: crate [B] does not stand");
    assert_rejected(&day05, "[A]\n 1   3\n", "line 2: expected 2, but found 3");
}

START_TEST(rope_bridge) {
    assert_parts(&day09, "L 100000\n", "100000", "99992");
    assert_parts(&day09, "R 1\nU 1\nL 2\nD 0\n", "1", "1");
    assert_rejected(&day09, "R 1\nX 1\n", "line 2: expected one of [UDLR]");
    assert_rejected(&day09, "R -1\n", "line 1: expected an integer of at least 0");
}

START_TEST(cathode_ray_tube) {
    StrBuf idle = {0};
    for (int i = 0; i < 300; i++) strbuf_add(&idle, "noop\n");
    assert_text(outcome(&day10, 1, strbuf_str(&idle).data), "720");
    assert_contains(outcome(&day10, 2, strbuf_str(&idle).data), "....\n###....");
    assert_rejected(&day10, "noop\naddx 2\n\n", "line 2: the program ends after 3 of 240 cycles");
    assert_rejected(&day10, "noop\naddy 2\n", "line 2: expected \"addx\"");
}

#define MONKEY(number, operation, divisor, target)                             \
    "Monkey " #number ":\nStarting items: 50\nOperation: new = old " operation \
    "\nTest: divisible by " #divisor "\nIf true: throw to monkey " #target     \
    "\nIf false: throw to monkey " #target "\n\n"

START_TEST(monkey_in_the_middle) {
    // Both items pass both monkeys in each round, except that one starts with the second monkey.
    assert_parts(&day11, MONKEY(0, "+ 1", 2, 1) MONKEY(1, "* old", 3, 0),
                 "line 8: this monkey takes a worry past", "399980000");
    assert_rejected(&day11, MONKEY(0, "+ 1", 2, 1) MONKEY(2, "+ 1", 2, 0),
                    "line 8: expected 1, but found 2");
    assert_rejected(&day11, MONKEY(0, "+ 1", 2, 2) MONKEY(1, "+ 1", 2, 0),
                    "line 5: expected 0 to 1");
    assert_rejected(&day11, MONKEY(0, "+ 1", 2, 0), "line 5: a monkey cannot throw to itself");
    assert_rejected(&day11, MONKEY(0, "- 1", 2, 1), "line 3: expected one of [+*]");
    assert_rejected(&day11, MONKEY(0, "+ 1", 0, 1), "line 4: expected an integer of at least 1");
    const char *large = MONKEY(0, "+ 1", 4000000001, 1) MONKEY(1, "+ 1", 4000000000, 0);
    assert_parts(&day11, large, "1560", "line 8: with this monkey, the divisors' lcm");
}

START_TEST(beacon_exclusion_zone) {
    const char *widest =
        "Sensor at x=0, y=2000000: closest beacon is at x=-2147483648, y=2000000\n";
    assert_parts(&day15, widest, "4294967296", "line 0: the sensors leave no cell free");
    assert_parts(&day15, "Sensor at x=1, y=1: closest beacon is at x=2, y=2\n", "0",
                 "line 0: the sensors leave several");
    assert_rejected(&day15, "\nSensor at x=1, y=1\n", "line 2: expected \":\"");
    assert_contains(day_solve(&day15, 2, widest, "limit=-1").error, "limit must be from 0 to");
}

START_TEST(boiling_boulders) {
    assert_parts(&day18, "0,0,0\n0,0,0\n-700000000,700000000,700000000\n", "12", "12");
    assert_rejected(&day18, "1,2,3\n1,2\n", "line 2: expected \",\"");
    assert_parts(&day18, "0,2147483645,0\n", "6", "6");
    assert_rejected(&day18, "0,2147483646,0\n", "line 1: the cube is too far out");
}

START_TEST(blizzard_basin) {
    assert_parts(&day24, "##.#\n#..#\n#.##\n", "3", "9");
    assert_rejected(&day24, "#.#\n#>#\n#.#\n", "line 0: the blizzards leave no way across");
    assert_rejected(&day24, "#.##\n#..#\n####\n", "line 3: this wall needs one opening");
    assert_rejected(&day24, "#..#\n#..#\n#.##\n", "line 1: this wall needs one opening");
    assert_rejected(&day24, "#.##\n#.##\n#.##\n", "line 2: '#' in column 3");
    assert_rejected(&day24, "#.##\n>..#\n#.##\n", "line 2: '>' in column 1");
    assert_rejected(&day24, "#.#\n#.#\n", "line 1: this wall needs");
}

START_TEST(generated_inputs_are_solved_however_they_are_saved) {
    for (int i = 0; i < AOC_COUNT(DAYS); i++)
        for (int size = 1; size <= 12; size++) {
            const char *input = day_generate(DAYS[i], (uint64_t)size, size, NULL), *saved;
            Solution first = day_solve(DAYS[i], 1, input, NULL),
                     second = day_solve(DAYS[i], 2, input, NULL);
            ck_assert_msg(first.text && second.text, "no answer for\n%.2000s", input);
            ck_assert(!str_contains(second.text, "\n")); // an unreadable picture
            for (int way = 0; size == 5 && (saved = saved_untidily(input, way)); way++)
                assert_parts(DAYS[i], saved, first.text, second.text);
        }
}

START_TEST(titles_are_rejected) {
    for (int i = 0; i < AOC_COUNT(DAYS); i++) {
        assert_rejected(DAYS[i], str_format("Day 1\n%s", day_generate(DAYS[i], 1, 5, NULL)).data,
                        "line 1: ");
    }
}

// Whatever one wrong byte does to an input, the day answers or blames the input.
START_TEST(damage_is_never_misuse) {
    Random random = {1};
    for (int round = 0; round < 800; round++) {
        ArenaMark mark = arena_mark();
        const AocDay *day = DAYS[round % AOC_COUNT(DAYS)];
        char *input = str_cstr(str_of(day_generate(day, (uint64_t)round, 4, NULL)));
        ptrdiff_t at = random_int(&random, 0, (ptrdiff_t)strlen(input) - 1);
        input[at] = round % 7 ? random_char(&random, "\n 019-#.[v") : '\0';
        Solution solution = day_solve(day, 1 + (round % 5 == 0), input, NULL);
        ck_assert_msg(solution.text || solution.kind == AOC_REJECTED, "%s for\n%.2000s",
                      solution.error, input);
        arena_release(mark);
    }
}

TEST_SUITE("short days", calorie_counting, supply_stacks, rope_bridge, cathode_ray_tube,
           monkey_in_the_middle, beacon_exclusion_zone, boiling_boulders, blizzard_basin,
           generated_inputs_are_solved_however_they_are_saved, titles_are_rejected,
           damage_is_never_misuse)
