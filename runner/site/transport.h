// One request, made by way of aoc-site. A redirect is never followed, and nothing is repeated.
#pragma once

#include <aoc/str.h>

#include "base/address.h"
#include "site/wire.h"

typedef struct {
    Address address;
    const char *path;
    const char *cookie; // or NULL
    const char *user_agent;
    const char *form; // what to POST, or NULL to GET
} Request;

typedef struct {
    WireHead head;
    Str body;
} Reply;

// Succeeds if a whole reply came, whatever its status. `reply->head.was_sent` is set either way.
bool transport_send(const Request *request, Reply *reply, Error *error);

// A value as it is written in a form.
const char *transport_escape(Str value);
