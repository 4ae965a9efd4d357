// What passes between aoc and aoc-site, the program that makes one request with libcurl. Loading
// that library takes longer than all of a warm `aoc run`, so aoc itself never does.
#pragma once

#include <stdbool.h>
#include <stdint.h>

enum { WIRE_BODY_LIMIT_MIB = 8 };

// aoc-site reads these texts from stdin, in order and each ended by a NUL. An empty one is not set.
// They are secret, so they are never passed as arguments or in the environment.
typedef enum {
    WIRE_SITE, // the site's address
    WIRE_PATH, // without one, aoc-site only checks the address
    WIRE_COOKIE,
    WIRE_USER_AGENT,
    WIRE_PART,
    WIRE_ANSWER, // makes the request a POST
    WIRE_TIMEOUT_MS,
    WIRE_FIELDS,
} WireField;

// aoc-site writes this to stdout, and then the reply's body; or, if `failed`, a message.
typedef struct {
    bool failed;           // the address was refused, or no complete reply came
    int64_t status;        // or 0
    int64_t date;          // the site's clock in Unix seconds, or 0
    int64_t retry_after_s; // or 0
    bool is_html;
    bool was_sent;    // the request may have reached the site
    bool is_loopback; // the site is on this machine
} WireHead;
