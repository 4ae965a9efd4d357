// Which addresses aoc-site sends requests to. This uses libcurl, so aoc itself cannot call it.
#pragma once

#include <stdbool.h>

// Why the site's address is refused, or NULL. Plain http is accepted only for loopback, that is for
// this machine, since it does not encrypt the cookie.
const char *aoc_site_address_fault(const char *url, bool *is_loopback);
