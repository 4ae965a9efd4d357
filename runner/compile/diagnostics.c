#include "compile/diagnostics.h"

#include "base/path.h"
#include "base/words.h"

const char *diagnostics_tidy(const char *log) {
    const char *here = path_join(path_current(), "");
    return words_replace(str_trim_end(str_of(log)), str_eq(here, "/") ? "\r" : here, "").data;
}

// What linkers say, which has no line.
static const char *link_fault(Str line) {
    static const char *const marks[] = {"undefined reference to ", "multiple definition of ",
                                        "cannot find -l"};
    for (int i = 0; i < AOC_COUNT(marks); i++) {
        ptrdiff_t at = str_find(line, marks[i]);
        if (at < 0) continue;
        Str message = str_slice(line, at, line.len);
        return str_cstr(str_cut(&message, ";"));
    }
    return str_contains(line, "relocation truncated to fit")
               ? "static variables cannot exceed 2 GiB: use arena_new()"
               : NULL;
}

// gcc blames the innermost macro, and then lists the way out to the line that the user wrote.
static Str outermost_place(Str place, Str following) {
    str_each_line(line, following) {
        if (str_contains(line, "error: ") || str_contains(line, ": warning: ")) break;
        if (str_contains(line, ": note: in expansion of macro")) place = str_cut(&line, ": note: ");
    }
    return place;
}

Error diagnostics_first_error(const char *log, const char *folder, Error fallback) {
    str_each_line(line, log) {
        if (link_fault(line)) return (Error){EXIT_FAILED, link_fault(line)};
        const char *mark = str_contains(line, ": fatal error: ") ? ": fatal error: " : ": error: ";
        if (!str_contains(line, mark)) continue;
        Str following = str_of(line.data + line.len),
            place = outermost_place(str_cut(&line, mark), following);
        Error error = {EXIT_FAILED, str_cstr(line)};
        if (path_split_line(&place, &error.line)) error.file = path_join(folder, str_cstr(place));
        return error;
    }
    return fallback;
}
