#include <aoc/json.h>

#include "failures.h"

START_TEST(reads_every_kind) {
    Json all = json_parse(" {\"n\": [-9223372036854775808, 2.5e1, [ ]], \"\\u0062\": true,\n"
                          "  \"s\": \"é\\n\\\\\\\"\\ud83c\\udf84\", \"\": null}\n");
    ck_assert(all.kind == JSON_OBJECT && all.len == 4 && !json_has(all, "x"));
    ck_assert(json_int(json_at(json_get(all, "n"), 0)) == INT64_MIN);
    ck_assert(json_real(json_at(json_get(all, "n"), 1)) == 25);
    assert_text(json_at(json_get(all, "n"), 2).text, "[ ]");
    ck_assert(json_bool(json_get(all, "b")) && json_get(all, "").kind == JSON_NULL);
    assert_text(json_str(json_get(all, "s")), "é\n\\\"🎄");
    ck_assert(json_is_str(json_parse("\"a\""), "a") && !json_is_str(json_parse("1"), "1"));
}

START_TEST(bad_text_names_its_line) {
    static const char *const cases[][2] = {
        {"[1,\n2 3]", "expected ',' or ']', but found '3'"},
        {"[1,\n]", "expected a value, but found ']'"},
        {"[[1,\n2]\n\n", "but found nothing more"},
        {"[1]\n]", "expected nothing more"},
        {"\n[1}", "expected ',' or ']'"},
        {"\n[01]", "but found '1'"},
        {"\n[1.]", "expected a digit"},
        {"\n-", "expected a digit"},
        {"{\n'a':1}", "a name in double quotes"},
        {"{\n\"a\" 1}", "expected ':'"},
        {"[\n\"a\n\"]", "not closed"},
        {"\n\"\t\"", "an escape"},
        {"\n\"\\x\"", "after a backslash"},
        {"\n\"\\u12\"", "hexadecimal"},
        {"\n\"\\ud83c\"", "half of a character"},
    };
    for (volatile int i = 0; i < AOC_COUNT(cases); i++)
        assert_rejects(str_of(cases[i][0]), 2, cases[i][1], json_parse(cases[i][0]));
    assert_contains(FAILURE_OF(json_parse((Str){0})).message, "expected a value");
}

START_TEST(a_wrong_value_names_its_line) {
    Str input = str_of("[\n9223372036854775808,\n1.5,\n{\"a\": 1,\n\"a\": 2}, 1e999]");
    Json list = json_parse(input);
    assert_rejects(input, 2, "fits in 64 bits", json_int(list.items[0]));
    assert_rejects(input, 3, "but found 1.5", json_int(list.items[1]));
    assert_rejects(input, 1, "expected a number, but found a list", json_int(list));
    assert_rejects(input, 1, "no item at index 4", json_at(list, 4));
    assert_rejects(input, 4, "no member \"b\"", json_get(list.items[2], "b"));
    assert_rejects(input, 5, "a second member \"a\"", json_get(list.items[2], "a"));
    assert_rejects(input, 5, "does not fit a double", json_real(list.items[3]));
}

// Writes a random value, and lists what a walk through it must meet.
static void write_value(Random *random, int depth, StrBuf *text, Ints *walk) {
    int64_t kind = random_int(random, depth > 4 ? 2 : 0, 2), len = random_int(random, 0, 3);
    if (kind == 2) {
        vec_push(walk, (int64_t)random_bits(random));
        strbuf_format(text, "%" PRId64 "%c", vec_last(walk), random_char(random, " \n\t"));
        return;
    }
    vec_push(walk, len);
    strbuf_put(text, "[{"[kind]);
    for (int i = 0; i < len; i++) {
        if (i > 0) strbuf_add(text, ", ");
        if (kind == 1) strbuf_format(text, "\"%d\" :", i);
        write_value(random, depth + 1, text, walk);
    }
    strbuf_put(text, "]}"[kind]);
}

static void walk_through(Json value, Ints *walk) {
    vec_push(walk, value.kind == JSON_NUMBER ? json_int(value) : value.len);
    json_each(item, value)
        walk_through(item.key.len ? json_get(value, item.key) : json_parse(item.text), walk);
}

START_TEST(reads_back_what_was_written) {
    for (uint64_t seed = 0; seed < 300; seed++) {
        StrBuf text = {0};
        Ints written = {0}, read = {0};
        write_value(&(Random){seed}, 0, &text, &written);
        walk_through(json_parse(strbuf_str(&text)), &read);
        ck_assert(str_eq(vec_key(&read), vec_key(&written)));
    }
}

START_TEST(any_depth_is_read) {
    Json value =
        json_parse(str_format("%s7%s", repeated("[", 200000).data, repeated("]", 200000).data));
    for (int depth = 0; depth < 200000; depth++) value = json_at(value, 0);
    ck_assert_int_eq(json_int(value), 7);
}

TEST_SUITE("json", reads_every_kind, bad_text_names_its_line, a_wrong_value_names_its_line,
           reads_back_what_was_written, any_depth_is_read)
