// Nothing here connects to anything.

#include "site/address.h"

#include <stdlib.h>

#include "base/text.h"
#include "site/aoc_site_address.h"
#include "support/support.h"

static const char *kind_of(const char *url) {
    bool is_loopback;
    if (aoc_site_address_fault(url, &is_loopback)) return "refused";
    return is_loopback ? "loopback" : "remote";
}

START_TEST(plain_http_is_for_loopback_alone) {
    static const char *const NEAR[] = {"localhost", "LocalHost:80/a", "127.8.9.1:1", "[::1]:80"};
    static const char *const FAR[] = {
        "site.example", "localhost.example", "127.0.0.1.example",   "127.1",
        "192.0.2.1",    "[2001:db8::1]",     "a.example/localhost",
    };
    for (int i = 0; i < AOC_COUNT(NEAR); i++)
        assert_text(kind_of(text_format("http://%s", NEAR[i])), "loopback");
    for (int i = 0; i < AOC_COUNT(FAR); i++) {
        assert_text(kind_of(text_format("http://%s", FAR[i])), "refused");
        assert_text(kind_of(text_format("https://%s", FAR[i])), "remote");
    }
}

START_TEST(other_forms_are_refused) {
    static const char *const BAD[] = {
        "localhost",
        "ftp://localhost",
        "https://",
        "http://localhost:",
        "http://[::1",
        "https://a b",
        "http://localhost?a",
        "http://localhost/\r\nX: y",
        "http://localhost:1@site.example",
    };
    for (int i = 0; i < AOC_COUNT(BAD); i++) assert_text(kind_of(BAD[i]), "refused");
}

START_TEST(no_suffix_leads_away_from_loopback) {
    Random random = {11};
    for (int round = 0; round < 3000; round++) {
        char suffix[7] = "";
        for (int64_t i = random_int(&random, 1, 6); i--;)
            suffix[i] = random_char(&random, "a1.:/@#?\\%");
        if (str_eq(kind_of(text_format("http://localhost%s", suffix)), "refused")) continue;
        const char *rest = *suffix == ':' ? suffix + 1 + strspn(suffix + 1, "1") : suffix;
        ck_assert_msg((!*rest || *rest == '/') && !strpbrk(rest, "@\\"), "accepted: %s", suffix);
    }
}

START_TEST(the_variables_for_tests_count_only_on_loopback) {
    setenv("AOC_PACE_MS", "0", 1);
    setenv("AOC_BASE_URL", "http://localhost:1//", 1);
    ck_assert(address_check(&(Error){0}));
    assert_text(address_of_site(), "http://localhost:1");
    ck_assert_int_eq(address_test_number("AOC_PACE_MS", 3000), 0);
    setenv("AOC_BASE_URL", "https://site.example", 1);
    ck_assert_int_eq(address_test_number("AOC_PACE_MS", 3000), 3000);
    setenv("AOC_BASE_URL", "http://site.example", 1);
    Error error;
    ck_assert(!address_check(&error));
    assert_contains(error.message, "must use https");
    unsetenv("AOC_BASE_URL");
    assert_text(address_of_puzzle((PuzzleId){2022, 1}), "https://adventofcode.com/2022/day/1");
    ck_assert_int_eq(address_test_number("AOC_PACE_MS", 3000), 3000);
}

TEST_SUITE("address", plain_http_is_for_loopback_alone, other_forms_are_refused,
           no_suffix_leads_away_from_loopback, the_variables_for_tests_count_only_on_loopback)
