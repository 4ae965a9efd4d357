#include "base/address.h"

#include <aoc/str.h>
#include <arpa/inet.h>
#include <stdlib.h>
#include <strings.h>

#define NAME_CHARACTERS "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789.-_"

static Str take_any(Str *rest, const char *characters) {
    Str taken = str_slice(*rest, 0, (ptrdiff_t)strspn(rest->data, characters));
    *rest = str_slice(*rest, taken.len, rest->len);
    return taken;
}

// The host of HOST[:PORT][/PATH], or NULL. Anything fancier is refused, because libcurl must never
// see another host in it than we do.
static const char *host_of(Str rest) {
    bool bracketed = str_skip(&rest, "[");
    Str host = take_any(&rest, bracketed ? "0123456789abcdefABCDEF:" : NAME_CHARACTERS);
    if (host.len == 0 || (bracketed && !str_skip(&rest, "]"))) return NULL;
    if (str_skip(&rest, ":") && take_any(&rest, "0123456789").len == 0) return NULL;
    if (str_starts(rest, "/")) take_any(&rest, NAME_CHARACTERS "/~");
    return rest.len == 0 ? str_cstr(host) : NULL;
}

static bool is_loopback(const char *host) {
    struct in_addr number;
    return strcasecmp(host, "localhost") == 0 || str_eq(host, "::1") ||
           (str_starts(host, "127.") && inet_pton(AF_INET, host, &number) == 1);
}

bool address_parse(const char *url, Address *address, Error *error) {
    Str rest = str_of(url);
    bool secure = str_skip(&rest, "https://");
    const char *host = secure || str_skip(&rest, "http://") ? host_of(rest) : NULL;
    if (!host)
        return error_set(error, EXIT_SITE, "AOC_BASE_URL must look like https://HOST[:PORT]");
    if (!secure && !is_loopback(host))
        return error_set(error, EXIT_SITE,
                         "AOC_BASE_URL must use https: plain http would expose your cookie on its "
                         "way to %s",
                         host);
    Str bare = str_of(url);
    while (str_ends(bare, "/")) bare.len--;
    *address = (Address){str_cstr(bare), is_loopback(host)};
    return true;
}

bool address_of_site(Address *address, Error *error) {
    const char *url = getenv("AOC_BASE_URL");
    return address_parse(url && *url ? url : "https://adventofcode.com", address, error);
}

int64_t address_test_number(const char *variable, int64_t fallback) {
    const int64_t most = 1000000000000; // so that no sum or change of unit can overflow
    Address address;
    int64_t number;
    bool honoured = str_to_int(str_of(getenv(variable)), &number) && number >= 0 &&
                    number <= most && address_of_site(&address, &(Error){0}) && address.loopback;
    return honoured ? number : fallback;
}
