// A turn at the site. One process of the user's has it at a time, so requests are never parallel,
// and whoever looks at the disk after opening it sees all that the others have saved.
#pragma once

#include "site/cookie.h"
#include "site/transport.h"

typedef struct {
    Address address;
    Cookie cookie;
    const char *user_agent;
    int lock;
} Site;

// Waits for the turn, with the user's cookie. Take a case's lock after this one, never before.
bool site_open(Site *site, Error *error);

// The same with any cookie, or with none if it is zeroed.
bool site_open_as(Site *site, Cookie cookie, Error *error);

void site_close(const Site *site);

// One request, when it is due. Any status but 200 is a failure, explained as far as the status
// tells. `reply->head` is set either way.
bool site_get(const Site *site, const char *path, Reply *reply, Error *error);
bool site_post(const Site *site, const char *path, const char *form, Reply *reply, Error *error);

// Fails because a reply shows that the cookie does not log the user in.
bool site_logged_out(const Site *site, Error *error);

// Puts "cannot `action` `what`: " before an error's message, and blames the site. Returns false.
bool site_failed(Error *error, const char *action, const char *what);
