#include "base/error.h"

#include <errno.h>
#include <string.h>

#include "base/path.h"
#include "base/text.h"

void error_fill(Error *error, ExitStatus status, const char *file, int64_t line, const char *format,
                ...) {
    va_list args;
    va_start(args, format);
    const char *message = text_vformat(format, args);
    va_end(args);
    *error = (Error){status, message, file, line};
}

void error_fill_system(Error *error, const char *action, const char *path) {
    const char *cause = strerror(errno);
    error_fill(error, EXIT_FAILED, NULL, 0, "cannot %s %s: %s", action, path_shown(path), cause);
}

const char *error_text(const Error *error) {
    if (!error->file) return error->message;
    const char *line = error->line ? text_format(":%lld", (long long)error->line) : "";
    return text_format("%s%s: %s", path_shown(error->file), line, error->message);
}
