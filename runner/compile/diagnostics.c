#include "compile/diagnostics.h"

#include <aoc/strbuf.h>

#include "base/path.h"

const char *diagnostics_tidy(const char *log) {
    const char *here = path_join(path_current(), "");
    StrBuf tidy = {0};
    for (Str rest = str_trim_end(str_of(log)); rest.len > 0;)
        strbuf_add(&tidy, str_cut(&rest, str_eq(here, "/") ? "\r" : here));
    return strbuf_str(&tidy).data;
}

Error diagnostics_first_error(const char *log, const char *folder, Error fallback) {
    str_each_line(line, log) {
        ptrdiff_t missing = str_find(line, "undefined reference to "),
                  twice = str_find(line, "multiple definition of ");
        if (missing >= 0 || twice >= 0) {
            Str message = str_slice(line, missing >= 0 ? missing : twice, line.len);
            return (Error){EXIT_FAILED, str_cstr(str_cut(&message, ";"))};
        }
        const char *mark = str_contains(line, ": fatal error: ") ? ": fatal error: " : ": error: ";
        if (!str_contains(line, mark)) continue;
        Str place = str_cut(&line, mark);
        Error error = {EXIT_FAILED, str_cstr(line)};
        if (path_split_line(&place, &error.line)) error.file = path_join(folder, str_cstr(place));
        return error;
    }
    return fallback;
}
