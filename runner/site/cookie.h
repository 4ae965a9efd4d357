// The session cookie, which is as good as a password: no message may quote it.
#pragma once

#include <aoc/str.h>

#include "base/error.h"

// The source of a cookie that is being given to `aoc login`.
#define COOKIE_PASTED "standard input"

typedef struct {
    const char *value;  // hexadecimal; NULL if there is no cookie
    const char *source; // the name of a variable, the path of a file, or COOKIE_PASTED
} Cookie;

// The file that `aoc login` writes.
const char *cookie_path(void);

// The first variable or file that is not blank, of those where a cookie can be; or NULL.
const char *cookie_source(void);

// Reads the cookie from that source. Without one it succeeds, and the value is NULL.
bool cookie_load(Cookie *cookie, Error *error);

// Finds the cookie in whatever was pasted or saved. Returns what is wrong, or NULL.
const char *cookie_parse(Str text, const char **value);

// Sets an error that gives the fault, the cookie's source, and how to renew it. Returns false.
bool cookie_blame(const Cookie *cookie, const char *fault, Error *error);
