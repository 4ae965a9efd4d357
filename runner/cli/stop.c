#include "cli/stop.h"

#include <aoc/strbuf.h>
#include <stdlib.h>

#include "base/say.h"

void stop(const Error *error) {
    say_error(error);
    exit((int)error->status);
}

void stop_usage(const char *format, ...) {
    StrBuf message = {0};
    va_list args;
    va_start(args, format);
    strbuf_vformat(&message, format, args);
    va_end(args);
    stop(&(Error){EXIT_USAGE, strbuf_str(&message).data});
}
