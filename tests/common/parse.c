#include <inttypes.h>

#include "failures.h"

static Str listed(Strs pieces) {
    StrBuf text = {0};
    vec_each(piece, &pieces) strbuf_format(&text, "[%.*s]", STR_ARG(*piece));
    return strbuf_str(&text);
}

START_TEST(pieces_ignore_stray_spaces) {
    const char *text = "\n \n  a b \n c\n \t\n\nd\n\n";
    assert_text(listed(parse_lines(text)), "[a b][c][d]");
    assert_text(listed(parse_blocks(text)), "[  a b \n c][d]");
    assert_text(listed(parse_words(text)), "[a][b][c][d]");
    assert_text(listed(parse_fields(" a , ,b c,\n", ",")), "[a][][b c]");
    ck_assert_int_eq(
        parse_lines(" \n").len + parse_blocks((Str){0}).len + parse_fields(" ", ",").len, 0);

    Str rest = str_of(text);
    assert_text(parse_next_block(&rest), "  a b \n c");
    assert_text(parse_next_block(&rest), "d");
    assert_contains(FAILURE_OF(parse_next_block(&rest)).message, "expected a block");
    assert_rejects(str_of(text), 7, "more", str_reject(parse_end(str_of(text)), "more"));
}

// The text ends with a digit and has no NUL, so that a sanitizer sees any read past it.
START_TEST(integers_of_every_length_read_back) {
    Random random = {1};
    for (int round = 0; round < 500; round++) {
        StrBuf text = {0};
        Ints written = {0};
        for (int i = 0; i < 1 + round % 10; i++) {
            vec_push(&written, (int64_t)random_bits(&random) >> random_int(&random, 0, 63));
            char gap = random_char(&random, " \n/:x\x8A\xB5\xFF");
            strbuf_format(&text, "%c%0*" PRId64, gap, round % 25, vec_last(&written));
        }
        Ints read = parse_ints((Str){arena_copy(text.data, text.len), text.len});
        ck_assert_int_eq(read.len, written.len);
        ck_assert_mem_eq(read.items, written.items, (size_t)read.len * sizeof *read.items);
    }
}

START_TEST(a_minus_is_a_sign_or_a_dash) {
    listen_for_warnings();
    Ints signs = parse_ints("2-4 - -6"), dashes = parse_uints("2-4 - -6");
    ck_assert(signs.len == 3 && math_sum(&signs) == -8 && math_sum(&dashes) == 12);

    Str text = str_of("1-2\n3-4\n5\n"), rest = text;
    int a;
    uint8_t b;
    ck_assert(parse_next_uints(&rest, &a, &b) && a == 1 && b == 2);
    ck_assert(parse_next_ints(&rest, &b, &a) && a == -4 && b == 3);
    assert_rejects(text, 3, "expected 2 integers, but found only 1",
                   parse_next_ints(&rest, &a, &b));
    ck_assert(!parse_next_ints(&rest, &a));
}

#define assert_limits(type, least, most, below, above)                                             \
    do {                                                                                           \
        type low, high;                                                                            \
        parse_as(#least " " #most, "{} {}", &low, &high);                                          \
        assert_text(str_format("%lld %llu", (long long)low, (unsigned long long)high),             \
                    #least " " #most);                                                             \
        assert_contains(FAILURE_OF(parse_as(#below, "{}", &low)).message, #below " does not fit"); \
        assert_contains(FAILURE_OF(parse_try(#above, "{}", &low)).message,                         \
                        #above " does not fit");                                                   \
    } while (0)

START_TEST(each_type_holds_its_range_and_no_more) {
    assert_limits(int8_t, -128, 127, -129, 128);
    assert_limits(uint8_t, 0, 255, -1, 256);
    assert_limits(short, -32768, 32767, -32769, 32768);
    assert_limits(uint16_t, 0, 65535, -1, 65536);
    assert_limits(int, -2147483648, 2147483647, -2147483649, 2147483648);
    assert_limits(unsigned, 0, 4294967295, -1, 4294967296);
    assert_limits(long long, -9223372036854775808, 9223372036854775807, -9223372036854775809,
                  9223372036854775808);
    assert_limits(uint64_t, 0, 18446744073709551615, -1, 18446744073709551616);

    Str text = str_of("1\n184467440737095516160001\n");
    assert_rejects(text, 2, "signed 64-bit", parse_ints(text));
}

START_TEST(patterns_fill_variables) {
    Str name, list, word;
    char sign;
    int64_t rate, other;
    parse_as(" Valve A B:  +rate=-3,{ 7};\n to x, y \n", "Valve {}: {+-}rate={},{{{1..9}}; to {}",
             &name, &sign, &rate, &other, &list);
    ck_assert(str_eq(name, "A B") && sign == '+' && rate == -3 && other == 7 &&
              str_eq(list, "x, y"));
    ck_assert(parse_try("{x=7,m=2}", "{{x={},m={}}}", &rate, &other) && rate == 7 && other == 2);

    parse_as("one  two three", "{} {} {}", &name, &word, &list);
    assert_text(listed((Strs){(Str[]){name, word, list}, 3}), "[one][two][three]");
    parse_as("items:\n next ab12.", "items: {} next {a-z}{}.", &list, &word, &rate);
    ck_assert(list.len == 0 && str_eq(word, "ab") && rate == 12);
    parse_as("a.b.", "{}.", &name);
    assert_text(name, "a.b");
    ck_assert(parse_try("2-4", "{}-{}", &rate, &other) && other == 4);
    ck_assert(!parse_try("2-4", "{}-{5..}", &rate, &other) &&
              !parse_try("one", "{} {}x", &name, &word));
    ck_assert(!parse_try("one", "{} {}", &name, &word) && !parse_try((Str){0}, "{}", &rate));
    ck_assert_int_eq(parse_int(" +5\n"), 5);
}

static void assert_mismatch(const char *text, int line, const char *cause) {
    int count;
    char unit;
    Str name;
    assert_rejects(str_of(text), line, cause,
                   parse_as(text, "add {0..99} {mk} to {} now", &count, &unit, &name));
}

START_TEST(mismatches_name_their_line_and_cause) {
    assert_mismatch("\nsub 1", 2, "expected \"add\", but found \"sub 1\"");
    assert_mismatch("add\nx", 2, "expected an integer, but found \"x\"");
    assert_mismatch("add 100 m", 1, "an integer from 0 to 99, but found \"100 m\"");
    assert_mismatch("add 1.5 m", 1, "expected a space, but found \".5 m\"");
    assert_mismatch("add 1\u00A0m", 1, "U+00A0");
    assert_mismatch("add 1 \x1B[2J", 1, "expected one of [mk], but found U+001B");
    assert_mismatch("add 1 m", 1, "expected \"to\", but found the end of the line");
    assert_mismatch("add 1 m to x\nsoon", 2, "expected \"now\", but found \"soon\"");
    assert_contains(FAILURE_OF(parse_int("1 2")).message, "expected nothing more, but found \"2\"");
    assert_contains(FAILURE_OF(parse_int_in("7", 0, 5)).message, "expected 0 to 5, but found 7");
}

START_TEST(faulty_patterns_are_misuse) {
    int a, b;
    Str text = str_of("1 2");
    assert_misuse("one {} for each of 1", parse_as(text, "{} {}", &a));
    assert_misuse("one {} for each of 2", parse_as("1", "{}", &a, &b));
    assert_misuse("not closed", parse_as(text, "{", &a));
    assert_misuse("not a range", parse_as(text, "{1-9}", &a));
    assert_misuse("nothing shows where", parse_as("a1", "{}{}", &text, &a));
    assert_misuse("not an integer", parse_next_ints(&text, &a, &text));
    assert_misuse("separator", parse_fields(text, ""));
}

#define FOUR(first) first, first + 1, first + 2, first + 3

START_TEST(sixteen_variables_are_read_at_once) {
    int n[17];
    Str text = str_of("1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16 17"), rest = text;
    ck_assert(parse_next_ints(&rest, FOUR(n), FOUR(n + 4), FOUR(n + 8), FOUR(n + 12)));
    ck_assert_int_eq(n[15], 16);
    assert_misuse("at most 16", parse_next_ints(&text, FOUR(n), FOUR(n), FOUR(n), FOUR(n), n));
}

START_TEST(a_doubtful_minus_warns) {
    int a, b;
    Str rest = str_of("1-2,3");
    assert_warns("12-45 is read as 12 and -45", parse_ints("12-45"));
    assert_warns("use parse_uints", parse_next_ints(&rest, &a, &b));
    assert_warns("-4 is read as 4", parse_uints("x=-4"));
    assert_warns("use parse_ints", parse_uints("-4 5"));
    assert_no_warning(parse_ints("-1,-2 - 3 -> 4- a-5"), parse_uints("1-2 a-3 4 - 5--6"));
    rest = str_of("1-2");
    assert_no_warning(parse_next_uints(&rest, &a), parse_next_uints(&rest, &b));
}

START_TEST(a_pattern_is_blamed_before_the_input) {
    int a, b;
    char *nowhere = NULL;
    assert_misuse("one {} for each of 2", parse_as("1 2", "{}", &a, &b));
    assert_misuse("write {} in place of %d", parse_as("1 2", "{} %d", &a, &b));
    assert_warns("one {} for each of 2", ck_assert(!parse_try("1 2", "{} %d", &a, &b)));
    assert_misuse("null pointer", parse_as("a", "{}", nowhere));
}

START_TEST(a_dash_that_makes_no_range_is_itself) {
    Str operators;
    parse_as("*-+", "{+-*/}", &operators);
    assert_text(operators, "*-+");
    assert_text(grid_text(grid_parse("|-\nLJ", "|-LJ7F")), "|-\nLJ\n");
}

START_TEST(a_pattern_in_a_variable_may_change) {
    char pattern[] = "a{}";
    for (int i = 0, value; i < 3; i++, pattern[0]++)
        ck_assert(parse_try("b7", pattern, &value) == (i == 1));
}

// The same line is written tidily, which takes the short cuts, and with odd spaces and signs.
START_TEST(short_cuts_agree_with_the_matcher) {
    Random random = {4};
    for (int round = 0; round < 2000; round++) {
        int64_t large = (int64_t)random_bits(&random) >> random_int(&random, 0, 63), read_large;
        int small = (int)random_int(&random, -6, 11);
        char turn = random_char(&random, "LRX"), read_turn;
        Str line = round % 2 ? str_format("go  %c%+d\tto ab,  %020" PRId64 "!", turn, small, large)
                             : str_format("go %c%d to ab, %" PRId64 "!", turn, small, large);
        line.data = arena_copy(line.data, line.len); // so that a sanitizer sees any read past it
        int8_t read_small;
        Str name;
        bool matched = parse_try(line, "go {LR}{-5..10} to {a-z}, {}!", &read_turn, &read_small,
                                 &name, &read_large);
        AOC_ASSERT(matched == (turn != 'X' && small >= -5 && small <= 10));
        AOC_ASSERT(!matched || (read_turn == turn && read_small == small && str_eq(name, "ab") &&
                                read_large == large));
    }
}

// Only a literal is prepared, so the same pattern in a variable takes no short cut through a Str.
#define check_both_ways(text, literal)                                                    \
    do {                                                                                  \
        char variable[] = literal;                                                        \
        Str quick[2], slow[2];                                                            \
        bool matched = parse_try(text, literal, &quick[0], &quick[1]);                    \
        AOC_ASSERT(matched == parse_try(text, variable, &slow[0], &slow[1]));             \
        AOC_ASSERT(!matched || (str_eq(quick[0], slow[0]) && str_eq(quick[1], slow[1]))); \
        matches += matched;                                                               \
    } while (0)

START_TEST(short_cuts_through_words_agree_with_the_matcher) {
    Random random = {6};
    int matches = 0;
    for (int round = 0; round < 20000; round++) {
        Str text = {NULL, random_int(&random, 1, 8)};
        char *bytes = arena_new(char, text.len);
        for (int i = 0; i < text.len; i++) bytes[i] = random_char(&random, "aaxx--   \n\xE9");
        text.data = bytes;
        check_both_ways(text, "{} {}");
        check_both_ways(text, "{}-{}");
        check_both_ways(text, "{} x {}");
        check_both_ways(text, "{} x{}-");
        check_both_ways(text, "a {}- {} ");
        check_both_ways(text, "{}--{} x");
    }
    ck_assert_int_gt(matches, 10000);
}

static void read_own_index(ParallelTask *task) {
    ptrdiff_t index;
    parse_as(str_format("task %td.", task->index), "task {}.", &index);
    AOC_ASSERT(index == task->index);
}

START_TEST(threads_share_a_pattern) { parallel_for_on(4, 400, read_own_index, NULL); }

// The model goes line by line, while the toolkit looks for blank lines a vector at a time.
START_TEST(blocks_end_at_any_blank_line) {
    Random random = {5};
    for (int round = 0; round < 500; round++) {
        StrBuf built = {0}, lines = {0}, blocks = {0};
        while (built.len < round)
            strbuf_put(&built, random_char(&random, round % 2 ? "\n\n \ta" : "\n\x01 aaaaa\xE9"));
        Str text = {arena_copy(built.data, built.len), built.len}, block = {0};
        for (Str rest = text; rest.len > 0 || block.len > 0;) {
            Str line = str_trim_end(str_cut(&rest, "\n"));
            if (line.len > 0) {
                strbuf_format(&lines, "[%.*s]", STR_ARG(str_trim(line)));
                if (block.len == 0) block.data = line.data;
                block.len = line.data + line.len - block.data;
            } else if (block.len > 0) {
                strbuf_format(&blocks, "[%.*s]", STR_ARG(block));
                block.len = 0;
            }
        }
        assert_text(listed(parse_lines(text)), strbuf_str(&lines));
        assert_text(listed(parse_blocks(text)), strbuf_str(&blocks));
    }
}

TEST_SUITE("parse", pieces_ignore_stray_spaces, integers_of_every_length_read_back,
           a_minus_is_a_sign_or_a_dash, each_type_holds_its_range_and_no_more,
           patterns_fill_variables, mismatches_name_their_line_and_cause,
           faulty_patterns_are_misuse, sixteen_variables_are_read_at_once, a_doubtful_minus_warns,
           a_pattern_is_blamed_before_the_input, a_dash_that_makes_no_range_is_itself,
           a_pattern_in_a_variable_may_change, short_cuts_agree_with_the_matcher,
           short_cuts_through_words_agree_with_the_matcher, threads_share_a_pattern,
           blocks_end_at_any_blank_line)
