#include "site/aoc_site_address.h"

#include <aoc/str.h>
#include <arpa/inet.h>
#include <curl/curl.h>
#include <strings.h>

static const char *part_of(CURLU *parsed, CURLUPart part) {
    char *text = NULL;
    curl_url_get(parsed, part, &text, 0);
    const char *copy = str_cstr(str_of(text));
    curl_free(text);
    return copy;
}

static bool names_this_machine(const char *host) {
    struct in_addr number;
    return strcasecmp(host, "localhost") == 0 || str_eq(host, "[::1]") ||
           (str_starts(host, "127.") && inet_pton(AF_INET, host, &number) == 1);
}

const char *aoc_site_address_fault(const char *url, bool *is_loopback) {
    // Paths are appended to the address, so it has no query or fragment; nor has it a user name.
    bool is_plain = !strpbrk(url, "?#@\\ ") && !str_ends(url, ":");
    CURLU *parsed = curl_url();
    bool is_valid = is_plain && curl_url_set(parsed, CURLUPART_URL, url, 0) == CURLUE_OK;
    const char *scheme = part_of(parsed, CURLUPART_SCHEME), *host = part_of(parsed, CURLUPART_HOST);
    curl_url_cleanup(parsed);

    // Only the usual spelling counts: some versions of libcurl rewrite 127.1, and others do not.
    *is_loopback = is_valid && names_this_machine(host) && str_contains(url, host);
    if (!is_valid || !(str_eq(scheme, "https") || str_eq(scheme, "http")))
        return "AOC_BASE_URL must look like https://HOST[:PORT]";
    if (str_eq(scheme, "https") || *is_loopback) return NULL;
    return "AOC_BASE_URL must use https: plain http would expose your cookie on its way there";
}
