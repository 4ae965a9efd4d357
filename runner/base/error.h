// A failure is an exit status and a readable message. A function that can fail returns false and
// fills in its last argument; only cli/ decides to stop.
#pragma once

#include <aoc/base.h>

typedef enum {
    EXIT_FINE = 0,
    EXIT_FAILED = 1, // a day, or one of the user's files
    EXIT_USAGE = 2,
    EXIT_SITE = 3, // the site, the network or the cookie
} ExitStatus;

// A zeroed Error means that nothing failed.
typedef struct {
    ExitStatus status;
    const char *message;
    const char *file;          // or NULL
    int64_t line;              // or 0
    const struct Trace *trace; // where a day was: see "model/trace.h"; or NULL
} Error;

// Each returns false, for `return error_set(...)`.
#define error_set(error, status, ...) (error_fill(error, status, NULL, 0, __VA_ARGS__), false)
#define error_at(error, file, line, ...) \
    (error_fill(error, EXIT_FAILED, file, line, __VA_ARGS__), false)

// Sets the message to "cannot ACTION PATH: " and what errno says, and returns false.
#define error_system(error, action, path) (error_fill_system(error, action, path), false)

// Returns "file:line: message", without the file or the line if the error has none.
const char *error_text(const Error *error);

void error_fill(Error *error, ExitStatus status, const char *file, int64_t line, const char *format,
                ...) AOC_PRINTF(5);
void error_fill_system(Error *error, const char *action, const char *path);
