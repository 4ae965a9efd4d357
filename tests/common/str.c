#include "failures.h"

START_TEST(cuts_and_trims) {
    Str rest = str_of("  a -> b -> ");
    assert_text(str_trim(str_cut(&rest, " -> ")), "a");
    assert_text(str_cut(&rest, " -> "), "b");
    assert_text(rest, "");
    listen_for_warnings();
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

START_TEST(every_call_takes_a_c_string) {
    char text[] = " ab ";
    assert_text(str_trim(text), "ab");
    assert_text(str_trim_start(text + 0), "ab ");
    assert_text(str_trim_end((const char *)text), " ab");
    assert_text(str_slice((char *)text, 1, 2), "a");
    assert_text(str_cstr("ab"), "ab");
    assert_text(str_format("%.*s%.*s", STR_ARG(text), STR_ARG((Str){0})), " ab ");
    ck_assert(str_compare("a", "b") < 0 && str_compare((Str){"b", 1}, "a") > 0);
    ck_assert_int_eq(parse_end(text).data - text, 3);
    const char *lines = "a\nb\n";
    assert_rejects(str_of(lines), 2, "no 7", str_reject(lines + 2, "no %d", 7));
    assert_text(grid_text(grid_parse(lines, "ab")), lines);
    assert_text(grid_text(grid_parse_ragged("a\nbc", '.')), "a.\nbc\n");
}

START_TEST(an_integer_is_stored_in_its_own_type) {
    struct {
        int value, next;
    } pair = {0, 7};
    uint64_t large;
    ck_assert(str_to_int("-5", &pair.value) && !str_to_int("2147483648", &pair.value));
    ck_assert(pair.value == -5 && pair.next == 7);
    ck_assert(str_to_int("18446744073709551615", &large) && large == UINT64_MAX);
}

START_TEST(an_index_from_the_end_warns) {
    ptrdiff_t before = -1;
    assert_warns("negative index", assert_text(str_slice("abc", 0, -1), ""));
    assert_no_warning(assert_text(str_slice("abc", before, -before + 1), "ab"));
}

START_TEST(joining_undoes_splitting) {
    Random random = {3};
    for (int round = 0; round < 300; round++) {
        char text[12] = "";
        int commas = 0, pairs = 0;
        for (int i = 0; i < 11; i++) text[i] = random_char(&random, i < 10 ? "ab," : "a");
        for (int i = 0; i < 11; i++) commas += text[i] == ',';
        for (const char *at = text; (at = strstr(at, "aa")); at += 2) pairs++;
        assert_text(str_join(parse_fields(text, ","), ","), text);
        ck_assert(str_count(text, ",") == commas && str_count(text, "aa") == pairs);
        ck_assert_int_eq(str_count(str_repeat(text, round, ";"), text), round);
    }
    assert_misuse("empty text", str_count("a", ""));
}

START_TEST(joins_and_repeats) {
    Vec(char) letters = {(char[]){'a', 'b'}, 2};
    Vec(uint8_t) bytes = {(uint8_t[]){255, 0}, 2};
    Vec(const char *) names = {(const char *[]){"x", "yz"}, 2};
    Set(int) numbers = {0};
    assert_text(str_join(&numbers, ","), "");
    for (int i = -1; i < 5; i++) set_add(&numbers, i % 2);
    assert_text(str_join(&numbers, ", "), "-1, 0, 1");
    assert_text(str_join(&letters, ""), "ab");
    assert_text(str_join(&bytes, (Str){"..", 1}), "255.0");
    assert_text(str_join(&names, "-"), "x-yz");
    assert_text(str_join(parse_ints("-9223372036854775808 1"), "/"), "-9223372036854775808/1");
    assert_text(str_repeat("ab", 3), "ababab");
    assert_text(str_repeat("ab", 2, "?"), "ab?ab");
    assert_text(str_repeat("ab", 0, "?").data, "");
    assert_misuse("-1 times", str_repeat("ab", -1));
    assert_misuse("cannot repeat", str_repeat("ab", INT64_MAX));
}

START_TEST(mixed_values_make_a_text) {
    char letter = 'x';
    int counts[] = {7};
    Str text = str_concat((&letter)[0], '=', -3, ", ", str_trim(" a "), ('\n'), UINT64_MAX, ' ',
                          2.5, true);
    assert_text(text.data, "x=-3, a\n18446744073709551615 2.51");
    assert_no_warning(
        assert_text(str_concat(counts[letter - 'x'], letter - 'a', (char)('a' + 1)), "723b"));
    assert_warns("cast it to char", text = str_concat('a' + counts[0]));
    assert_text(text, "104");
}

#define check_format(...)                                                         \
    do {                                                                          \
        char expected[2000];                                                      \
        Str model = {expected, snprintf(expected, sizeof expected, __VA_ARGS__)}; \
        Str text = str_format(__VA_ARGS__);                                       \
        AOC_ASSERT(str_eq(text, model) && text.data[text.len] == '\0');           \
    } while (0)

START_TEST(formats_agree_with_printf) {
    Random random = {7};
    const char *letters = str_repeat("abc", 200).data;
    for (int round = 0; round < 1000; round++) {
        int64_t large = round ? (int64_t)random_bits(&random) >> round % 64 : INT64_MIN;
        int most = round % 700 - 2;
        check_format("%d,%" PRId64 "%lld!", (int)large, large, (long long)round);
        check_format("%c%.*s%s", round % 128, most, letters, "");
        check_format("%.*s %d%% %3d %.*d", most, letters, round, round, 3, round);
    }
}

TEST_SUITE("str", formats_agree_with_printf, cuts_and_trims, lines_keep_blanks,
           find_agrees_with_strstr, integers_fit_or_fail, formats_of_any_length,
           every_call_takes_a_c_string, an_integer_is_stored_in_its_own_type,
           an_index_from_the_end_warns, joining_undoes_splitting, joins_and_repeats,
           mixed_values_make_a_text)
