// Reads a year's calendar, a private leaderboard's JSON, and the ways in which a user names a
// leaderboard.
#pragma once

#include "base/error.h"
#include "model/standings.h"

// Fails if the page has no calendar. It leaves `year` at 0.
bool calendar_parse(Str bytes, Calendar *calendar, Error *error);

// The members, best first. Fails if this is not the JSON of a leaderboard.
bool leaderboard_parse(Str bytes, Leaderboard *board, Error *error);

typedef struct {
    int64_t id;
    int year;        // or 0
    const char *key; // of a read-only link, or NULL. It is a secret: no message may quote it
} BoardLink;

// Reads a leaderboard's number, its address or its read-only link. The host is skipped unread.
bool leaderboard_parse_link(Str text, BoardLink *link);

// Whether a text can be a key, which is put into a request as it is.
bool leaderboard_is_key(Str text);
