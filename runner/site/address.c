#include "site/address.h"

#include <stdlib.h>

#include "base/hash.h"
#include "base/text.h"
#include "site/transport.h"

#define REAL_SITE "https://adventofcode.com"

const char *address_of_site(void) {
    Str url = str_of(getenv("AOC_BASE_URL"));
    if (url.len == 0) return REAL_SITE;
    while (url.len > 1 && str_ends(url, "/")) url.len--;
    return str_cstr(url);
}

const char *address_of_puzzle(PuzzleId id) {
    return text_format("%s/%d/day/%d", address_of_site(), id.year, id.day);
}

bool address_check(Error *error) {
    return str_eq(address_of_site(), REAL_SITE) ||
           transport_check_address(address_of_site(), &(bool){false}, error);
}

// Finding this out starts a process, so the answer for the last address is remembered.
static bool site_is_loopback(void) {
    static uint64_t known_address;
    static bool is_loopback;
    uint64_t address = hash_bytes(str_of(address_of_site()));
    if (address != known_address)
        transport_check_address(address_of_site(), &is_loopback, &(Error){0});
    known_address = address;
    return is_loopback;
}

int64_t address_test_number(const char *variable, int64_t fallback) {
    const int64_t most = 1000000000000; // so that no sum or change of unit can overflow
    int64_t number;
    bool is_valid = str_to_int(str_of(getenv(variable)), &number) && number >= 0 && number <= most;
    return is_valid && site_is_loopback() ? number : fallback;
}
