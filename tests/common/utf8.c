#include "support/support.h"

#define BYTES(literal) ((Str){literal, sizeof(literal) - 1})

START_TEST(code_points_round_trip) {
    Random random = {3};
    for (int round = 0; round < 5000; round++) {
        int32_t code = (int32_t)random_int(&random, 0, 0x10FFFF >> round % 16);
        StrBuf buf = {0};
        utf8_put(&buf, code);
        Str rest = strbuf_str(&buf);
        ck_assert_int_eq(utf8_next(&rest), code >> 11 == 0x1B ? UTF8_REPLACEMENT : code);
        ck_assert_int_eq(rest.len, 0);
    }
}

START_TEST(invalid_bytes_go_one_at_a_time) {
    const char *wrong[] = {"\x80", "\xC0\x80", "\xE2\x82", "\xED\xA0\x80", "\xF4\x90\x80\x80"};
    for (int i = 0; i < AOC_COUNT(wrong); i++) {
        Str rest = str_of(wrong[i]);
        ck_assert_int_eq(utf8_next(&rest), UTF8_INVALID);
        ck_assert_ptr_eq(rest.data, wrong[i] + 1);
    }
}

START_TEST(files_read_alike_however_saved) {
    Str saved[] = {
        BYTES(" a\n\nb\n"),
        BYTES(" a\n\nb"),
        BYTES(" a\r\n\r\nb\r\n"),
        BYTES(" a\r\r\n\r\r\nb\r\r\n"),
        BYTES(" a\r\rb\r"),
        BYTES(" a\r\n\nb\n"),
        BYTES("\xEF\xBB\xBF a\r\n\r\nb"),
        BYTES("\xFF\xFE \0a\0\r\0\n\0\r\0\n\0b\0"),
        BYTES("\xFE\xFF\0 \0a\0\n\0\n\0b\0\n"),
        BYTES(" \0a\0\n\0\n\0b\0\n\0"),
    };
    for (int i = 0; i < AOC_COUNT(saved); i++) assert_text(utf8_from_file(saved[i]), " a\n\nb\n");
    assert_text(utf8_from_file(BYTES("\xFF\xFE\x3D\xD8\x00\xDE\x3D\xD8")), "😀\uFFFD\n");
    assert_text(utf8_from_file(BYTES("\xFE\xFF\xDE\x00\0a\xD8\x3D\0b\0")),
                "\uFFFDa\uFFFDb\uFFFD\n");
    assert_text(utf8_from_file(BYTES("\xEF\xBB\xBF")), "");
}

TEST_SUITE("utf8", code_points_round_trip, invalid_bytes_go_one_at_a_time,
           files_read_alike_however_saved)
