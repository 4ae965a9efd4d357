// Runs aoc-site for one request. A redirect is never followed, and nothing is repeated.
#pragma once

#include <aoc/str.h>

#include "base/error.h"
#include "site/wire.h"

typedef struct {
    const char *site, *path;
    const char *cookie; // or NULL
    const char *user_agent;
    int part;
    const char *answer; // to POST for that part, or NULL to GET
    int64_t timeout_ms;
} SiteRequest;

typedef struct {
    WireHead head;
    Str body;
} Reply;

// Succeeds if a whole reply came, whatever its status. `reply->head.was_sent` is set either way.
bool transport_send(const SiteRequest *request, Reply *reply, Error *error);

// Has aoc-site check the site's address, without connecting to it.
bool transport_check_address(const char *site, bool *is_loopback, Error *error);
