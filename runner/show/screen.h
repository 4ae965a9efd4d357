// Takes over the whole terminal on stdout, and reads its keys. The terminal is restored however
// the runner ends, and while Ctrl-Z suspends it.
#pragma once

#include "base/error.h"

// A key is its byte, or one of these.
enum {
    SCREEN_TIME_UP = 256,
    SCREEN_STALE, // it has been resized or used by others: draw everything again
    SCREEN_GONE,  // no key will ever come
    SCREEN_UP,
    SCREEN_DOWN,
    SCREEN_RIGHT,
    SCREEN_LEFT,
    SCREEN_HOME,
    SCREEN_END,
    SCREEN_OTHER,
};

#define SCREEN_FOR_EVER INT64_MAX

bool screen_open(Error *error);
void screen_close(void);

// Waits for a key, but not past a time of clock_ns().
int screen_key(int64_t deadline_ns);
