// Requests to the site, under a lock that all of the user's aoc processes share. So requests are
// never parallel, and a process that holds the lock sees on disk all that the others have fetched.
#pragma once

#include "site/cookie.h"
#include "site/transport.h"

typedef struct {
    Cookie cookie;
    const char *user_agent;
    int lock;
} Site;

// From now on no site can be opened, so no command can make a request by oversight.
void site_go_offline(void);

// Loads the user's cookie and waits for the lock. Take a case's lock after this one, never before.
bool site_open(Site *site, Error *error);

// The same with the given cookie, or with none if it is zeroed.
bool site_open_as(Site *site, Cookie cookie, Error *error);

void site_close(const Site *site);

// Each waits until a request is allowed, and makes one. Any status but 200 is a failure, whose
// message says what the status means. `reply->head` is set either way.
bool site_get(const Site *site, const char *path, Reply *reply, Error *error);
bool site_post(const Site *site, const char *path, int part, Str answer, Reply *reply,
               Error *error);

// Sets the error for a reply that shows that the cookie logs nobody in. Returns false.
bool site_logged_out(const Site *site, Error *error);

// Puts "cannot `action` `what`: " before an error's message, and gives it EXIT_SITE. Returns false.
bool site_failed(Error *error, const char *action, const char *what);
