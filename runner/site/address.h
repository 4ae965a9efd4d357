// The address of the site. Only the environment can change it, never aoc.ini: a cloned workspace
// must not be able to send the user's cookie elsewhere.
#pragma once

#include "base/error.h"
#include "model/puzzle_id.h"

// AOC_BASE_URL, or else the real site; without a final slash. Every request checks it.
const char *address_of_site(void);

// The address of a dated puzzle's page.
const char *address_of_puzzle(PuzzleId id);

// Fails if the site's address is one to which no request would be sent. It does not connect.
bool address_check(Error *error);

// The number in a variable that is meant for tests, if the site is on loopback; else `fallback`.
int64_t address_test_number(const char *variable, int64_t fallback);
