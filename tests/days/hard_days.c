// The days that show off graphs and nested lists: their rules and messages, and their short cuts
// against doing what the puzzle says.
#include "outcome.h"

extern const AocDay packets, valves, riddle;

static void assert_parts(const AocDay *day, const char *input, const char *first,
                         const char *second) {
    assert_outcome(outcome(day, 1, input), first);
    assert_outcome(outcome(day, 2, input), second);
}

static void assert_rejected(const AocDay *day, const char *input, const char *message) {
    assert_parts(day, input, message, message);
}

static int64_t answer_of(const AocDay *day, int part, const char *input) {
    Solution solution = day_solve(day, part, input, NULL);
    ck_assert_msg(solution.text, "%s for\n%.2000s", solution.error, input);
    return parse_int(solution.text);
}

START_TEST(distress_signal) {
    assert_parts(&packets, "[10]\n[9]\n\n[[1], 2]\n[1, 3]\n\n[[[]]]\n[[]]\n", "2", "30");
    assert_parts(&packets, "[3]\n[[3], []]\n\n[7]\n[[7]]\n", "1", "4");
    assert_rejected(&packets, "[1]\n[[2]\n", "line 2: expected ',' or ']'");
    assert_rejected(&packets, "[1]\n[\"a\"]\n", "line 2: expected nothing more");
    assert_rejected(&packets, "[1]\n[2]\n\n[3]\n", "line 4: expected a pair");
    assert_rejected(&packets, "[1]\n[9223372036854775808]\n",
                    "line 2: expected an integer that fits");
}

#define VALVE(name, flow, exits) \
    "Valve " name " has flow rate=" #flow "; tunnels lead to valves " exits "\n"

START_TEST(proboscidea_volcanium) {
    assert_parts(&valves, VALVE("AA", 2147483647, "AA"), "62277025763", "53687091175");
    assert_parts(&valves, VALVE("AA", 0, "AA") VALVE("BB", 9, "AA"), "0", "0");
    assert_rejected(&valves, VALVE("AA", 0, "AA") VALVE("BB", 1, "CC"),
                    "line 2: there is no valve CC");
    assert_rejected(&valves, VALVE("BB", 1, "BB"), "line 0: there is no valve AA");
    assert_rejected(&valves, VALVE("AA", 0, "AA") VALVE("AA", 1, "AA"), "line 2: this valve was");
    StrBuf many = {0};
    for (int i = 0; i < 64; i++) strbuf_format(&many, VALVE("V%d", 1, "AA"), i);
    assert_parts(&valves, str_format("%s" VALVE("AA", 0, "V63"), strbuf_str(&many).data).data, "28",
                 "24");
    assert_rejected(&valves, str_format("%s" VALVE("AA", 1, "V0"), strbuf_str(&many).data).data,
                    "line 65: at most 64");
}

typedef struct {
    int at[2], open;
} Walkers;

// Each minute, each walker takes a tunnel, opens a valve or waits.
static int64_t release_by_the_minute(const char *input, int walkers, int minutes) {
    Strs lines = parse_lines(input);
    Names names = {0};
    Ints flows = {0};
    vec_each(line, &lines) {
        names_id(&names, str_slice(*line, 6, 8));
        vec_push(&flows, parse_ints(*line).items[0]);
    }
    Map(Walkers, int64_t) best = {0}, next;
    int64_t most = 0;
    map_put(&best, (Walkers){{names_find(&names, "AA"), names_find(&names, "AA")}}, 0);
    for (int turn = 0; turn < walkers * minutes; turn++, best = next) {
        next = map_copy(&best);
        map_each(entry, &best) {
            int who = turn % walkers, at = entry->key.at[who];
            for (int to = 0; to < names.len; to++) {
                Walkers then = entry->key;
                int64_t released = entry->value;
                then.at[who] = to;
                if (to == at && flows.items[at] > 0 && !(then.open >> at & 1)) {
                    then.open |= 1 << at;
                    released += flows.items[at] * (minutes - 1 - turn / walkers);
                } else if (!str_contains(lines.items[at], names.items[to])) {
                    continue;
                }
                map_put(&next, then, math_max(released, map_get(&next, then, 0)));
                most = math_max(most, released);
            }
        }
    }
    return most;
}

START_TEST(valves_agree_with_walking) {
    for (int seed = 1; seed <= 10; seed++) {
        const char *input =
            day_generate(&valves, (uint64_t)seed, seed < 9 ? seed : 7 + seed % 2 * 7, NULL);
        ck_assert_int_eq(answer_of(&valves, 1, input), release_by_the_minute(input, 1, 30));
        ck_assert_int_eq(answer_of(&valves, 2, input), release_by_the_minute(input, 2, 26));
    }
}

#define HUMAN "humn: 4\nk: 12\nt: 3\nroot: a + t\n"

START_TEST(monkey_math) {
    assert_parts(&riddle, HUMAN "a: k / humn\n", "6", "4");
    assert_parts(&riddle, HUMAN "a: k - humn\n", "11", "9");
    assert_parts(&riddle, HUMAN "a: humn - k\n", "-5", "15");
    assert_parts(&riddle, HUMAN "a: humn / k\n", "line 5: this monkey needs a division", "36");
    assert_parts(&riddle, HUMAN "a: humn * k\n", "51", "line 5: this monkey needs a division");
    assert_parts(&riddle, HUMAN "a: humn * humn\n", "19", "line 5: the human is on both sides");
    assert_parts(&riddle, HUMAN "a: k + k\n", "27", "line 4: root does not wait");
    assert_parts(&riddle, HUMAN "a: humn / z\nz: 0\n", "line 5: this monkey needs",
                 "line 5: a side");
    assert_rejected(&riddle, HUMAN "a: b + humn\n", "line 5: there is no monkey b");
    assert_rejected(&riddle, HUMAN "a: root + humn\n", "line 4: this monkey waits for its own");
    assert_rejected(&riddle, HUMAN "k: 1\n", "line 5: this monkey has a job already");
    assert_rejected(&riddle, HUMAN "a: b * b\nb: 4294967296\n",
                    "line 5: this monkey's number goes past");
}

// With part 2's answer as the human's number, root's two numbers differ by 0.
START_TEST(the_humans_number_balances_root) {
    for (int seed = 1; seed <= 40; seed++) {
        const char *input = day_generate(&riddle, (uint64_t)seed, seed * 10, NULL);
        StrBuf changed = {0};
        parse_each_line(line, input) {
            Str left, right;
            if (parse_try(line, "root: {} + {}", &left, &right))
                line = str_format("root: %.*s - %.*s", STR_ARG(left), STR_ARG(right));
            if (str_starts(line, "humn"))
                line = str_format("humn: %" PRId64, answer_of(&riddle, 2, input));
            strbuf_format(&changed, "%.*s\n", STR_ARG(line));
        }
        ck_assert_int_eq(answer_of(&riddle, 1, strbuf_str(&changed).data), 0);
    }
}

static const AocDay *const DAYS[] = {&packets, &valves, &riddle};

START_TEST(generated_inputs_are_solved_however_they_are_saved) {
    for (int i = 0; i < AOC_COUNT(DAYS); i++) {
        const char *input = day_generate(DAYS[i], 1, 6, NULL), *saved;
        Str first = str_format("%" PRId64, answer_of(DAYS[i], 1, input));
        Str second = str_format("%" PRId64, answer_of(DAYS[i], 2, input));
        for (int way = 0; (saved = saved_untidily(input, way)); way++)
            assert_parts(DAYS[i], saved, first.data, second.data);
        assert_rejected(DAYS[i], str_format("Day 1\n%s", input).data, "line 1: ");
    }
}

// Whatever one wrong byte does to an input, the day answers or blames the input.
START_TEST(damage_is_never_misuse) {
    Random random = {1};
    for (int round = 0; round < 900; round++) {
        const AocDay *day = DAYS[round % AOC_COUNT(DAYS)];
        char *input = str_cstr(str_of(day_generate(day, (uint64_t)round, 4, NULL)));
        ptrdiff_t at = random_int(&random, 0, (ptrdiff_t)strlen(input) - 1);
        input[at] = round % 7 ? random_char(&random, "\n 09-*/,[]Ab") : '\0';
        Solution solution = day_solve(day, 1 + round % 2, input, NULL);
        ck_assert_msg(solution.text || solution.kind == AOC_REJECTED, "%s for\n%.2000s",
                      solution.error, input);
    }
}

TEST_SUITE("hard days", distress_signal, proboscidea_volcanium, valves_agree_with_walking,
           monkey_math, the_humans_number_balances_root,
           generated_inputs_are_solved_however_they_are_saved, damage_is_never_misuse)
