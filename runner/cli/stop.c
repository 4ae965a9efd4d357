#include "cli/stop.h"

#include <stdlib.h>

#include "base/say.h"
#include "base/text.h"
#include "report/trace.h"

void stop(const Error *error) {
    say_error(error);
    if (error->trace) trace_say(error, false);
    exit((int)error->status);
}

void stop_usage(const char *format, ...) {
    va_list args;
    va_start(args, format);
    const char *message = text_vformat(format, args);
    va_end(args);
    stop(&(Error){EXIT_USAGE, message});
}
