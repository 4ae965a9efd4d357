#include "base/words.h"

#include "base/terminal.h"
#include "base/units.h"
#include "support/support.h"

START_TEST(splits_like_a_shell) {
    Words words = {0};
    ck_assert(words_split(str_of(" -I'a b'  \"c\\\"\" d\\ e '' # gone"), &words));
    assert_text(words_join(words, "|"), "-Ia b|c\"|d e|");
    ck_assert(!words_split(str_of("'open"), &words));
}

START_TEST(quoting_survives_splitting) {
    Random random = {5};
    for (int round = 0; round < 1000; round++) {
        char word[6] = "";
        for (int64_t i = random_int(&random, 0, 5); i--;)
            word[i] = "a '\"\\#$"[random_int(&random, 0, 6)];
        Words words = {0};
        ck_assert(words_split(str_of(words_quote(word)), &words) && words.len == 1);
        assert_text(words.items[0], word);
    }
}

START_TEST(suggests_only_what_is_near) {
    Words names = {0};
    words_add(&names, "part", "param", "timeout");
    assert_text(words_nearest(names, "prat"), "part");
    assert_text(words_nearest(names, "tmeot"), "");
    assert_text(words_nearest(names, "time"), "timeout");
    words_add(&names, "part1", "part2");
    assert_text(words_nearest(names, "part2"), "part2");
}

START_TEST(times_have_three_digits) {
    assert_text(units_time(999), "999 ns");
    assert_text(units_time(8100), "8.10 µs");
    assert_text(units_time(999600), "1.00 ms");
    assert_text(units_time(125000000000), "2m 05s");
    assert_text(units_bytes(3 << 19), "1.50 MiB");

    Random random = {6};
    for (int round = 0; round < 1000; round++) {
        int64_t ns = random_int(&random, 1, (int64_t)2 << round % 44), read = 0;
        ck_assert(units_parse_time(str_of(units_time(ns)), &read));
        ck_assert_int_le(llabs(read - ns), ns / 190);
    }
}

START_TEST(terminal_text_is_harmless) {
    assert_text(terminal_safe(str_of("a\033[2J\r\xC2\x9B\xFF\n")), "a␛[2J␍\uFFFD\uFFFD\n");
    ck_assert_int_eq(terminal_width(str_of("µ日e\xCC\x81")), 4);
    ck_assert_int_eq(terminal_width(str_of("✅⭐🡒\u05D0\u05B8")), 6);
    assert_text(terminal_fit("abcdef", 4), "abc…");
    assert_text(terminal_fit("abcd", 4), "abcd");
}

TEST_SUITE("words", splits_like_a_shell, quoting_survives_splitting, suggests_only_what_is_near,
           times_have_three_digits, terminal_text_is_harmless)
