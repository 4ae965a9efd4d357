#include "site/cookie.h"

#include <ctype.h>
#include <stdlib.h>
#include <strings.h>

#include "base/file.h"
#include "base/path.h"
#include "base/text.h"
#include "base/words.h"

enum { LONGEST_COOKIE = 1024 };

const char *cookie_path(void) { return path_join(path_config(), "session"); }

// Our own variable and file, then aoc-cli's (the one in Library is on macOS), then aocd's.
static Words sources(void) {
    Words all = {0};
    words_add(&all, "AOC_SESSION", cookie_path(), "ADVENT_OF_CODE_SESSION",
              path_join(path_home(), ".adventofcode.session"),
              path_join(path_parent(path_config()), "adventofcode.session"),
              path_join(path_home(), ".config/adventofcode.session"),
              path_join(path_home(), "Library/Application Support/adventofcode.session"),
              path_join(path_home(), ".config/aocd/token"));
    return all;
}

static bool is_variable(const char *source) { return *source != '/'; }

static bool read_source(const char *source, Str *text, Error *error) {
    *text = str_of(is_variable(source) ? getenv(source) : NULL);
    return is_variable(source) || !file_exists(source) || file_read_text(source, text, error);
}

static bool holds_anything(const char *source) {
    Str text;
    return !read_source(source, &text, &(Error){0}) || str_trim(text).len > 0;
}

const char *cookie_source(void) {
    Words all = sources();
    vec_each(source, &all) {
        if (holds_anything(*source)) return *source;
    }
    return NULL;
}

bool cookie_load(Cookie *cookie, Error *error) {
    *cookie = (Cookie){.source = cookie_source()};
    if (!cookie->source) return true;
    Str text;
    if (!read_source(cookie->source, &text, error))
        return cookie_blame(cookie, error_text(error), error);
    const char *fault = cookie_parse(text, &cookie->value);
    return !fault || cookie_blame(cookie, fault, error);
}

// What browsers, shells, word processors and terminals put around a value.
static bool skip_wrapping(Str *rest) {
    static const char *const WRAPPINGS[] = {
        " ", "\t", "\n", "\"",     "'",      "`",      "=",         ":",         ";",
        "“", "”",  "‘",  "\u2019", "\u00A0", "\u200B", "\033[200~", "\033[201~",
    };
    for (int i = 0; i < AOC_COUNT(WRAPPINGS); i++)
        if (str_skip(rest, WRAPPINGS[i])) return true;
    return false;
}

// Removes everything up to the name in `Cookie: a=b; session=`, `session:` or `AOC_SESSION=`.
static bool skip_name(Str *rest) {
    const Str name = str_of("session");
    for (ptrdiff_t at = 0; at + name.len <= rest->len; at++) {
        Str after = str_slice(*rest, at + name.len, rest->len);
        if (strncasecmp(rest->data + at, name.data, (size_t)name.len) == 0 &&
            skip_wrapping(&after)) {
            *rest = after;
            return true;
        }
    }
    return false;
}

static Str take_digits(Str *rest) {
    ptrdiff_t count = 0;
    while (count < rest->len && isxdigit((unsigned char)rest->data[count])) count++;
    Str digits = str_slice(*rest, 0, count);
    *rest = str_slice(*rest, count, rest->len);
    return digits;
}

const char *cookie_parse(Str text, const char **value) {
    Str rest = text;
    bool named = skip_name(&rest);
    while (!str_starts(rest, ";") && skip_wrapping(&rest)) continue; // another cookie would follow
    Str digits = take_digits(&rest);
    // After a name, other cookies or the other columns of a browser's table may follow.
    bool ended = skip_wrapping(&rest) && named;
    while (skip_wrapping(&rest)) continue;

    if (rest.len > 0 && (!ended || digits.len == 0))
        return "the cookie is malformed: it should be one word of the digits 0-9 and a-f";
    if (digits.len == 0) return "the cookie is empty";
    if (digits.len > LONGEST_COOKIE) return "the cookie is far too long";
    *value = str_cstr(digits);
    return NULL;
}

static const char *remedy_for(const char *source) {
    if (str_eq(source, COOKIE_PASTED))
        return "Nothing was saved: log in to the site in a browser, copy the value of its "
               "cookie 'session', and run 'aoc login' again.";
    if (!str_eq(source, "AOC_SESSION")) return "Run 'aoc login' to renew it.";
    if (!holds_anything(cookie_path()))
        return "Set it to a new cookie, or unset it and run 'aoc login'.";
    return text_format(
        "It hides the cookie that 'aoc login' saved in %s: unset it to use that one.",
        cookie_path());
}

bool cookie_blame(const Cookie *cookie, const char *fault, Error *error) {
    const char *source = cookie->source;
    if (!source) return error_set(error, EXIT_SITE, "%s", fault);
    return error_set(error, EXIT_SITE, "%s\nThe cookie came from %s%s. %s", fault,
                     is_variable(source) && !str_eq(source, COOKIE_PASTED) ? "the variable " : "",
                     source, remedy_for(source));
}
