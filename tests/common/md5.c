#include "failures.h"

START_TEST(agrees_with_rfc_1321) {
    Md5 empty = md5_of((Str){0}), abc = md5_of("abc");
    assert_text(empty.hex, "d41d8cd98f00b204e9800998ecf8427e");
    assert_text(abc.hex, "900150983cd24fb0d6963f7d28e17f72");
}

// The expected value is what Python's hashlib gives.
START_TEST(every_length_is_padded_rightly) {
    StrBuf message = {0}, hashes = {0};
    for (int len = 0; len < 200; len++) {
        strbuf_add(&hashes, md5_of(strbuf_str(&message)).hex);
        strbuf_put(&message, (char)(len * 37));
    }
    ck_assert(str_eq(md5_of(strbuf_str(&hashes)).hex, "5c0ccadc6e2d5c775f01ae3935d7e346"));
}

static int64_t find_one_by_one(Str prefix, int64_t number, const char *start) {
    for (;; number++) {
        Md5 hash = md5_of(str_format("%s%" PRId64, prefix.data, number));
        if (str_starts(hash.hex, start)) return number;
    }
}

// The lengths put a number's last digits at every place in a word, and across two blocks.
START_TEST(finds_what_a_plain_loop_finds) {
    static const int64_t starts[] = {0, 990, 9900, 123456, 999999999999999900};
    for (int len = 0; len < 135; len++) {
        Str prefix = repeated("x", len);
        int64_t from = starts[len % AOC_COUNT(starts)];
        const char *start = len % 16 == 0 ? "0f1" : "a7";
        ck_assert_int_eq(md5_find(prefix, from, start), find_one_by_one(prefix, from, start));
    }
    Md5 whole = md5_of("key54321");
    ck_assert_int_eq(md5_find("key", 1, whole.hex), 54321);
    ck_assert_int_eq(md5_find("key", 5678, ""), 5678);
}

START_TEST(many_hashes_are_those_of_one_at_a_time) {
    Strs messages = {0};
    ck_assert_int_eq(md5_all(&messages, 1).len, 0);
    for (int len = 0; len < 150; len++) vec_push(&messages, repeated("\xE9", len));
    Strs once = md5_all(&messages, 1), thrice = md5_all(&messages, 3);
    for (int i = 0; i < messages.len; i++) {
        Md5 first = md5_of(messages.items[i]), second = md5_of(first.hex),
            third = md5_of(second.hex);
        assert_text(vec_at(&once, i), first.hex);
        assert_text(vec_at(&thrice, i), third.hex);
    }
}

START_TEST(traps_name_the_line) {
    assert_warns("str_trim", md5_find("key\n", 0, "0"));
    assert_misuse("no hash starts with \"0A\"", md5_find("key", 0, "0A"));
    assert_misuse("no hash starts with", md5_find("key", 0, repeated("0", 33)));
    assert_misuse("from 0 or more", md5_find("key", -1, "0"));
    assert_misuse("ran out of numbers", md5_find("key", INT64_MAX - 2000, "00000000"));
    assert_misuse("1 or more times", md5_all(&(Strs){0}, 0));
}

TEST_SUITE("md5", agrees_with_rfc_1321, every_length_is_padded_rightly,
           finds_what_a_plain_loop_finds, many_hashes_are_those_of_one_at_a_time,
           traps_name_the_line)
