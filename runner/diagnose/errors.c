#include "diagnose/errors.h"

#include "base/path.h"
#include "base/terminal.h"
#include "base/text.h"
#include "diagnose/advice.h"
#include "diagnose/link_errors.h"
#include "diagnose/wording.h"
#include "workspace/reference.h"
#include "workspace/source_text.h"

enum { MOST_LOG_LINES = 10, MOST_COLUMNS = 200 };

#define EQUATIONS_NEED                                                                            \
    "<aoc/equations.h> needs GLPK and GMP: install libglpk-dev and libgmp-dev (Debian, Ubuntu), " \
    "glpk-devel and gmp-devel (Fedora), glpk-dev and gmp-dev (Alpine), or glpk and gmp (Arch, "   \
    "Homebrew, Nix)"

typedef struct {
    const char *message; // or NULL if the log is not understood
    Place place;
} Explanation;

// The first line has the form that compilers use, so that an editor can jump to the place.
static const char *excerpt(Explanation found) {
    Place place = found.place;
    Str line = wording_source_line(place), code = str_trim(line);
    if (!place.file) return NULL;
    const char *shown = text_format(
        "%s:%lld:%lld: error: %s\n%5lld | %s", path_shown(place.file), (long long)place.line,
        (long long)(place.column > 0 ? place.column : 1), found.message, (long long)place.line,
        terminal_fit(terminal_line(code), MOST_COLUMNS));
    ptrdiff_t before = place.column - 1 - (code.data - line.data);
    if (before < 0 || before > code.len || before >= MOST_COLUMNS) return shown;
    int width = terminal_width(str_of(terminal_line(str_slice(code, 0, before))));
    return text_format("%s\n      | %*s^", shown, width, "");
}

// Without the lists of files that we asked for, and with paths as short as other messages have
// them.
static const char *last_words(const Failure *failure) {
    Words lines = {0};
    str_each_line(line, failure->log.text) {
        if (str_contains(line, ": ") && !str_starts(line, "."))
            vec_push(&lines, terminal_fit(str_cstr(line), MOST_COLUMNS));
    }
    ptrdiff_t skipped = lines.len > MOST_LOG_LINES ? lines.len - MOST_LOG_LINES : 0;
    if (lines.len == 0) return failure->error.message;
    Str text = str_of(words_join((Words){lines.items + skipped, lines.len - skipped}, "\n"));
    const char *here = path_join(path_current(), "");
    return str_eq(here, "/") ? text.data : words_replace(text, here, "").data;
}

// A call of an undeclared function is only a warning, but the error often follows from it.
static const Diagnostic *cause_of(Codebase code, Diagnostics diagnostics, const Diagnostic *error) {
    for (const Diagnostic *earlier = diagnostics.items; earlier < error; earlier++) {
        if (!str_eq(earlier->option, "implicit-function-declaration") ||
            !str_starts(earlier->message, "implicit declaration"))
            continue;
        if (earlier->place.line == error->place.line ||
            str_contains(wording_message(code, earlier), "#include <aoc"))
            return earlier;
    }
    return error;
}

static Explanation explain_compiler(Codebase code, ToolLog log) {
    Diagnostics diagnostics = diagnostics_parse(log.text, log.folder);
    const Diagnostic *error = diagnostics_first_error(diagnostics);
    if (!error) return (Explanation){0};
    const char *missing = diagnostics_missing_header(diagnostics);
    if ((str_eq(missing, "glpk.h") || str_eq(missing, "gmp.h")) && error->place.file &&
        owner_of(code.roots, error->place.file) == OWNER_AOC)
        return (Explanation){EQUATIONS_NEED};
    error = cause_of(code, diagnostics, error);
    Place place = wording_place(code, error);
    return (Explanation){wording_message(code, error), place.file ? place : error->place};
}

// Neither mold nor Apple's linker gives a line. A use is the first mention inside braces.
static Place first_use(Words sources, const char *name) {
    vec_each(source, &sources) {
        Str code = source_text_read(*source);
        for (ptrdiff_t from = 0, at;
             (at = source_text_find(str_slice(code, from, code.len), name)) >= 0;
             from += at + str_of(name).len) {
            Str before = str_slice(code, 0, from + at);
            if (str_count(before, "{") > str_count(before, "}"))
                return (Place){*source, str_count(before, "\n") + 1};
        }
    }
    return (Place){0};
}

// The compiler may have warned of the call, with its line and the header that is missing.
static Explanation explain_undefined(const Failure *failure, LinkError error) {
    vec_each(warning, &failure->warnings) {
        const char *said =
            strstr(warning->message, text_format("'%s' is not declared: add", error.name));
        if (said)
            return (Explanation){str_cstr((Str){said, (ptrdiff_t)strcspn(said, ";")}),
                                 {warning->file, warning->line}};
        if (!error.place.file && str_contains(warning->message, text_format("'%s'", error.name)))
            error.place = (Place){warning->file, warning->line};
    }
    Str name = str_of(error.name);
    name = str_cut(&name, "("); // C++ adds the types of the parameters
    vec_each(log, &failure->left_out) {
        if (source_text_find(source_text_read(log->source), str_cstr(name)) >= 0)
            return explain_compiler(failure->code, *log);
    }
    if (!error.place.file) error.place = first_use(failure->sources, str_cstr(name));
    const char *advice = advice_for_name(name) ? advice_for_name(name) : reference_hint(name);
    if (advice && failure->code.advises_toolkit)
        return (Explanation){text_format("undefined reference to '%s'%s", error.name, advice),
                             error.place};
    // Without optimisation an `inline` function needs a definition elsewhere, so this is no
    // verdict.
    if (failure->is_quick) error.place = (Place){0};
    const char *setting =
        failure->code.advises_toolkit ? "its library" : "its source to `sources` or its library";
    return (Explanation){text_format("undefined reference to '%s': check the spelling, define it, "
                                     "or add %s to `libs` in aoc.ini",
                                     error.name, setting),
                         error.place};
}

static Explanation explain_duplicate(const Failure *failure, LinkError error) {
    Words files = {0};
    vec_each(source, &failure->sources) {
        if (source_text_main(source_text_read(*source)).len > 0)
            vec_push(&files, path_shown(*source));
    }
    if (str_eq(error.name, "aoc_day_entries"))
        return (Explanation){"the module has more than one AOC_DAY: remove one, or make its file a "
                             "variant (NAME.VARIANT.c)",
                             error.place};
    if (!str_eq(error.name, "main") && !str_eq(error.name, "aoc__void_main"))
        return (Explanation){
            text_format("multiple definition of '%s': make it static, or define it "
                        "in one file only",
                        error.name),
            error.place};
    const char *who = files.len == 2 ? text_format("%s both have", words_join(files, " and "))
                                     : "several of its files have";
    return (Explanation){
        text_format("%s a main(). For a program for each part, set `path` under [programs] in "
                    "aoc.ini, as in path = days/{year}/{dd}/part{part}.c; 'aoc init' works it out",
                    who)};
}

static const char *explain_library(const Failure *failure, const char *name) {
    if (str_contains(name, "clang_rt"))
        return "clang's sanitizers are not installed: install libclang-rt-dev (Debian, Ubuntu) or "
               "compiler-rt (Fedora, Arch, Alpine)";
    if (failure->is_sanitized && (str_contains(name, "asan") || str_contains(name, "ubsan")))
        return "gcc's sanitizers are not installed: on Fedora, install libasan and libubsan; "
               "elsewhere, try CC=clang";
    return words_contain(failure->toolkit_libs, name) ? EQUATIONS_NEED
                                                      : text_format("cannot find %s", name);
}

static Explanation explain_linker(const Failure *failure) {
    LinkError error = link_errors_first(failure->log.text, failure->log.folder);
    if (!wording_is_users(failure->code, error.place)) error.place = (Place){0};
    switch (error.fault) {
    case LINK_UNDEFINED: return explain_undefined(failure, error);
    case LINK_DUPLICATE: return explain_duplicate(failure, error);
    case LINK_NO_LIBRARY: return (Explanation){explain_library(failure, error.name)};
    case LINK_TOO_LARGE:
        return (Explanation){"static variables cannot exceed 2 GiB: use arena_new()"};
    case LINK_UNKNOWN: break;
    }
    // `libs` may name a source or a bad flag. The driver's last line only says that ld failed.
    Explanation found = explain_compiler(failure->code, failure->log);
    bool is_summary = str_starts(found.message, "ld returned") ||
                      str_starts(found.message, "linker command failed");
    return is_summary ? (Explanation){0} : found;
}

Error errors_explain(const Failure *failure, const char **shown) {
    Error error = failure->error;
    if (!failure->log.text || !*failure->log.text) return error;
    Explanation found =
        failure->is_link ? explain_linker(failure) : explain_compiler(failure->code, failure->log);
    if (found.message)
        error = (Error){EXIT_FAILED, found.message, found.place.file, found.place.line};
    if (!error.file) error.file = failure->path;
    *shown = found.message ? excerpt(found) : last_words(failure);
    if (!*shown)
        *shown = text_format("%s does not %s", path_shown(failure->path),
                             failure->is_link ? "link" : "compile");
    return error;
}
