// Where the site is. Only the environment can change that: a workspace may be someone else's.
#pragma once

#include "base/error.h"

typedef struct {
    const char *url; // without a final slash
    bool loopback;   // it is on this machine
} Address;

// Accepts https, and plain http for loopback alone, since the cookie would travel in the clear.
bool address_parse(const char *url, Address *address, Error *error);

// AOC_BASE_URL, or else the real site.
bool address_of_site(Address *address, Error *error);

// The number in a variable that is meant for tests, if the site is on loopback; else `fallback`.
int64_t address_test_number(const char *variable, int64_t fallback);
