#include "support/support.h"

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

TEST_SUITE("md5", agrees_with_rfc_1321, every_length_is_padded_rightly)
