#include "site/cookie.h"

#include "support/support.h"

// The cookie, or what is wrong.
static const char *cleaned(Str pasted) {
    const char *value = NULL, *fault = cookie_parse(utf8_from_file(pasted), &value);
    return fault ? fault : value;
}

static Str as_utf16(Str ascii, bool big_endian) {
    StrBuf bytes = {0};
    strbuf_add(&bytes, big_endian ? "\xFE\xFF" : "\xFF\xFE");
    for (ptrdiff_t i = 0; i < 2 * ascii.len; i++)
        strbuf_add(&bytes, (Str){i % 2 == big_endian ? &ascii.data[i / 2] : "", 1});
    return strbuf_str(&bytes);
}

START_TEST(is_found_however_it_was_pasted) {
    static const char *const AROUND[][2] = {
        {"", ""},
        {" \n\t", " \r\n\r\n"},
        {"\"", "\""},
        {"session=", ";"},
        {"session: '", "'"},
        {"Cookie: _ga=GA1.2.3; session=", "; _gid=abc"},
        {"export AOC_SESSION=\"", "\"\n"},
        {"session\t", "\t.adventofcode.com\t/"},
        {"{\"session\": \"", "\"}"},
        {"\033[200~", "\033[201~"},
    };
    Random random = {7};
    for (int round = 0; round < 500; round++) {
        char value[130] = "";
        for (int64_t i = random_int(&random, 1, 129); i--;)
            value[i] = random_char(&random, "0123456789abcdefABCDEF");
        const char *const *around = AROUND[round % AOC_COUNT(AROUND)];
        Str pasted = str_format("%s%s%s", around[0], value, around[1]);
        assert_text(cleaned(pasted), value);
        assert_text(cleaned(str_format("\xEF\xBB\xBF%s", pasted.data)), value);
        assert_text(cleaned(as_utf16(pasted, random_int(&random, 0, 1))), value);
    }
    assert_text(cleaned(str_of("“c0ffee”\u00A0")), "c0ffee");
}

START_TEST(nothing_doubtful_is_cut_to_fit) {
    static const char *const BAD[] = {"c0ffeez", "c0f fee", "c0f\nfee", "session=c0ffeez",
                                      "c0ffee…", "0x12",    "a=c0ffee", "session=; a=1"};
    for (int i = 0; i < AOC_COUNT(BAD); i++) assert_contains(cleaned(str_of(BAD[i])), "malformed");
    assert_contains(cleaned(str_of("session=\"\"\n")), "empty");
}

START_TEST(has_at_most_1024_digits) {
    assert_text(cleaned(str_format("%01024d", 1)), str_format("%01024d", 1));
    assert_contains(cleaned(str_format("%01025d", 1)), "too long");
}

START_TEST(only_digits_can_reach_the_header) {
    static const char *const PIECES[] = {"session", "=", "ab", "12",  "\r\n",
                                         ";",       " ", "X:", "\xFF"};
    Random random = {8};
    int accepted = 0;
    for (int round = 0; round < 3000; round++) {
        StrBuf pasted = {0};
        for (int64_t left = random_int(&random, 0, 6); left--;)
            strbuf_add(&pasted, PIECES[random_int(&random, 0, AOC_COUNT(PIECES) - 1)]);
        const char *value;
        if (cookie_parse(strbuf_str(&pasted), &value)) continue;
        ck_assert(*value && !value[strspn(value, "ab12")]);
        accepted++;
    }
    ck_assert_int_gt(accepted, 100);
}

TEST_SUITE("cookie", is_found_however_it_was_pasted, nothing_doubtful_is_cut_to_fit,
           has_at_most_1024_digits, only_digits_can_reach_the_header)
