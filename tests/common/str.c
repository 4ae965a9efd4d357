#include "support/support.h"

START_TEST(cuts_and_trims) {
    Str rest = str_of("  a -> b -> ");
    assert_text(str_trim(str_cut(&rest, " -> ")), "a");
    assert_text(str_cut(&rest, " -> "), "b");
    assert_text(rest, "");
    assert_text(str_slice(str_of("abc"), -4, 2), "ab");
    assert_text(str_slice(str_of("abc"), 5, 9), "");
    ck_assert(str_ends("abc", "bc") && !str_ends("c", "bc") && str_starts("abc", ""));
}

START_TEST(lines_keep_blanks) {
    StrBuf seen = {0};
    str_each_line(line, "a\n\n b\n") strbuf_format(&seen, "[%.*s]", STR_ARG(line));
    assert_text(strbuf_str(&seen), "[a][][ b]");
}

START_TEST(find_agrees_with_strstr) {
    Random random = {2};
    for (int round = 0; round < 2000; round++) {
        char text[12] = "", needle[4] = "";
        for (int64_t i = random_int(&random, 0, 11); i--;) text[i] = "ab"[random_bits(&random) % 2];
        for (int64_t i = random_int(&random, 0, 3); i--;)
            needle[i] = "ab"[random_bits(&random) % 2];
        const char *found = strstr(text, needle);
        ck_assert_int_eq(str_find(text, needle), found ? found - text : -1);
    }
}

START_TEST(integers_fit_or_fail) {
    int64_t value = 0;
    ck_assert(str_to_int(str_of("-9223372036854775808"), &value) && value == INT64_MIN);
    ck_assert(str_to_int(str_of("+9223372036854775807"), &value) && value == INT64_MAX);
    const char *wrong[] = {"9223372036854775808", "", "-", "1 ", "1.0", "--1"};
    for (int i = 0; i < AOC_COUNT(wrong); i++) ck_assert(!str_to_int(str_of(wrong[i]), &value));
}

START_TEST(formats_of_any_length) {
    for (int width = 1; width < 200; width++) {
        Str text = str_format("%*d", width, 7);
        ck_assert(text.len == width && text.data[width - 1] == '7' && text.data[width] == '\0');
    }
}

TEST_SUITE("str", cuts_and_trims, lines_keep_blanks, find_agrees_with_strstr, integers_fit_or_fail,
           formats_of_any_length)
