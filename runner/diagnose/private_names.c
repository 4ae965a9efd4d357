#include "diagnose/private_names.h"

#include <aoc/strbuf.h>

#include "base/words.h"
#include "workspace/reference.h"
#include "workspace/source_text.h"

static bool occurs(Str source, Str name) { return source_text_find(source, str_cstr(name)) >= 0; }

static bool is_private(Str name, Str source) {
    return (str_starts(name, "aoc_") || str_starts(name, "AOC_") || str_starts(name, "Aoc")) &&
           !occurs(source, name) && !reference_find(name);
}

static bool has_private(Str text, Str source) {
    for (Str name; (name = source_text_take_name(&text)).len > 0;)
        if (is_private(name, source)) return true;
    return false;
}

// AocStr is Str to the user, and aoc_grid_pad is what the macro grid_pad calls.
static Str public_names(Str text, Str source) {
    StrBuf result = {0};
    text = words_replace(text, "struct Aoc", "Aoc");
    for (const char *copied = text.data;;) {
        Str name = source_text_take_name(&text), shorter = name;
        if (name.len == 0) {
            strbuf_add(&result, copied);
            return strbuf_str(&result);
        }
        bool has_public =
            is_private(name, source) &&
            ((str_skip(&shorter, "Aoc") && reference_find(shorter)) ||
             (str_skip(&shorter, "aoc_") && str_contains(shorter, "_") && occurs(source, shorter)));
        strbuf_add(&result, ((Str){copied, name.data - copied}));
        strbuf_add(&result, has_public ? shorter : name);
        copied = text.data;
    }
}

// Compilers follow a type with what it stands for: 'int64_t' (aka 'long'). One of the two will do.
static Str take_type(Str *rest, Str quoted, Str source) {
    if (!str_skip(rest, " (aka '") && !str_skip(rest, " {aka '")) return quoted;
    Str meaning = str_cut(rest, "'");
    *rest = str_slice(*rest, 1, rest->len);
    bool obscure =
        str_contains(quoted, "typeof") || has_private(public_names(quoted, source), source);
    return obscure ? meaning : quoted;
}

static void add_quoted(StrBuf *result, Str quoted, const char *macro, Str source) {
    quoted = public_names(quoted, source);
    Str before = strbuf_str(result);
    bool names_function = str_ends(before, " of ") || str_ends(before, "function ");
    if (!has_private(quoted, source))
        strbuf_format(result, "'%.*s'", STR_ARG(quoted));
    else if (!macro || has_private(str_of(macro), source))
        strbuf_add(result, names_function ? "this call" : "a value");
    else
        strbuf_format(result, names_function ? "'%s'" : "an argument of '%s'", macro);
}

const char *private_names_replace(Str message, const char *macro, Str source) {
    ptrdiff_t hint = str_find(message, "; did you mean");
    if (hint >= 0 && has_private(str_slice(message, hint, message.len), source)) message.len = hint;

    StrBuf result = {0};
    while (message.len > 0) {
        // An apostrophe inside a word, or one without a partner, opens nothing.
        bool opens = *message.data == '\'' &&
                     str_contains(str_slice(message, 1, message.len), "'") &&
                     (result.len == 0 || !source_text_is_name_byte(result.data[result.len - 1]));
        Str rest = message, name = source_text_is_name_byte(*message.data)
                                       ? source_text_take_name(&rest)
                                       : (Str){0};
        if (name.len > 0) {
            name = public_names(name, source);
            strbuf_add(&result, is_private(name, source) ? str_of("...") : name);
            message = rest;
            continue;
        }
        if (!opens) strbuf_put(&result, *message.data);
        message = str_slice(message, 1, message.len);
        if (!opens) continue;
        Str quoted = str_cut(&message, "'");
        add_quoted(&result, take_type(&message, quoted, source), macro, source);
    }
    return strbuf_str(&result).data;
}
