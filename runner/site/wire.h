// What passes between aoc and aoc-site, the program that makes one request with libcurl. Loading
// that library takes longer than all of a warm `aoc run`, so aoc itself never does.
#pragma once

#include <stdbool.h>
#include <stdint.h>

enum { WIRE_BODY_LIMIT_MIB = 8 };

// On aoc-site's stdin: these texts in order, each ended by a NUL. An empty one is not set.
typedef enum {
    WIRE_URL,
    WIRE_COOKIE,
    WIRE_USER_AGENT,
    WIRE_FORM, // makes the request a POST
    WIRE_TIMEOUT_MS,
    WIRE_NO_PROXY,
    WIRE_FIELDS,
} WireField;

// On its stdout: this, and then the body; or, if `status` is 0, why there is no complete reply.
typedef struct {
    int64_t status;
    int64_t date;          // the site's clock in Unix seconds, or 0
    int64_t retry_after_s; // or 0
    bool is_html;
    bool was_sent; // the request may have reached the site
} WireHead;
