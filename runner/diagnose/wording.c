#include "diagnose/wording.h"

#include <aoc/strbuf.h>

#include "base/file.h"
#include "base/text.h"
#include "base/words.h"
#include "diagnose/advice.h"
#include "diagnose/headers.h"
#include "diagnose/private_names.h"
#include "workspace/source_text.h"

bool wording_is_users(Codebase code, Place place) {
    return place.file && owner_of(code.roots, place.file) == OWNER_USER;
}

Place wording_place(Codebase code, const Diagnostic *diagnostic) {
    if (wording_is_users(code, diagnostic->place)) return diagnostic->place;
    vec_each(caller, &diagnostic->callers) {
        if (wording_is_users(code, *caller)) return *caller;
    }
    // A warning that is about a header alone is not the user's to mend.
    vec_each(includer, &diagnostic->includers) {
        if (diagnostic->is_error && wording_is_users(code, *includer)) return *includer;
    }
    return (Place){0};
}

static Str source_of(Place place) {
    Str text;
    return place.file && file_read_text(place.file, &text, &(Error){0}) ? text : str_of("");
}

Str wording_source_line(Place place) {
    int64_t number = 0;
    str_each_line(line, source_of(place)) {
        if (++number == place.line) return line;
    }
    return str_of("");
}

// The toolkit's advice is the text of a static assertion, which each compiler frames and escapes.
static const char *asserted_text(Str message) {
    if (!str_skip(&message, "static assertion failed") &&
        !str_skip(&message, "static_assert failed"))
        return NULL;
    if (str_skip(&message, " due to requirement '")) str_cut(&message, "'");
    str_skip(&message, ":");
    message = str_trim(message);
    if (!str_skip(&message, "\"")) return message.len > 0 ? str_cstr(message) : NULL;
    StrBuf text = {0};
    for (ptrdiff_t i = 0; i < message.len - 1; i++) {
        i += message.data[i] == '\\' && strchr("\\\"'", message.data[i + 1]);
        strbuf_put(&text, message.data[i]);
    }
    return strbuf_str(&text).data;
}

static bool says_undeclared(Str message) {
    return str_contains(message, "undeclared") || str_contains(message, "implicit declaration") ||
           str_contains(message, "implicitly declaring") || str_contains(message, "not declared") ||
           str_starts(message, "unknown type name") || str_contains(message, "not name a type");
}

// Compilers know the headers of the C library, and name them in a note.
static const char *header_in_notes(const Diagnostic *diagnostic) {
    vec_each(note, &diagnostic->notes) {
        Str rest = str_of(note->message);
        if (!str_contains(rest, "include") || !str_contains(rest, "<")) continue;
        str_cut(&rest, "<");
        return str_cstr(str_cut(&rest, ">"));
    }
    return NULL;
}

static const char *missing_include(Codebase code, const Diagnostic *diagnostic, Place place) {
    Str name = {0};
    const char *header = NULL;
    if (says_undeclared(str_of(diagnostic->message))) {
        name = diagnostics_quoted(str_of(diagnostic->message));
        header = header_in_notes(diagnostic);
        if (!header && !code.old_program) header = headers_declaring(code.roots.resources, name);
    }
    // A macro that is not defined leaves text that may fail in any way.
    if (!header && diagnostic->is_error && !diagnostic->macro && !code.old_program)
        header = headers_for_macros_in(code.roots.resources, wording_source_line(place),
                                       source_of(place), &name);
    return header ? text_format("'%.*s' is not declared: add #include <%s>", STR_ARG(name), header)
                  : NULL;
}

// Compilers say how many arguments a call has, and a note points to our definition.
static const char *wrong_argument_count(Codebase code, const Diagnostic *diagnostic, Place place) {
    Str message = str_of(diagnostic->message);
    bool many = str_contains(message, "too many arguments") || str_contains(message, "takes just");
    bool few = str_contains(message, "too few arguments") || str_contains(message, ", but only");
    const Note *note = diagnostic->notes.items;
    if (!(many || few) || !note || !note->place.file ||
        owner_of(code.roots, note->place.file) != OWNER_AOC)
        return NULL;
    const char *call = headers_call_at(source_of(note->place), note->place.line);
    if (private_names_occur(str_of(call), source_of(place)))
        return text_format("too %s arguments for %s", many ? "many" : "few",
                           diagnostic->macro ? diagnostic->macro : "this call");
    bool braces = many && str_contains(wording_source_line(place), "){");
    return text_format("too %s arguments: the call is %s%s", many ? "many" : "few", call,
                       braces ? "; a value in braces may need parentheses, as in ((Point){1, 2})"
                              : "");
}

// A macro that is given a Vec for a Set trips over a field that the user has never heard of.
static const char *wrong_container(Codebase code, const Diagnostic *diagnostic, Place place) {
    Str rest = str_of(diagnostic->message);
    str_cut(&rest, "no member named ");
    Str member = diagnostics_quoted(rest);
    // debug() knows a container by its size, so it also asks other structs for a container's field.
    if (diagnostic->macro && str_eq(diagnostic->macro, "debug") &&
        (str_eq(member, "items") || str_eq(member, "cells")))
        return "debug cannot show this struct: pass its fields one by one";
    if (member.len == 0 || !diagnostic->macro ||
        !headers_declaring(code.roots.resources, str_of(diagnostic->macro)) ||
        source_text_find(source_of(place), str_cstr(member)) >= 0)
        return NULL;
    return text_format("%s does not work on this kind of container", diagnostic->macro);
}

const char *wording_message(Codebase code, const Diagnostic *diagnostic) {
    Place place = wording_place(code, diagnostic);
    const char *special = missing_include(code, diagnostic, place);
    if (!special) special = wrong_argument_count(code, diagnostic, place);
    if (!special) special = wrong_container(code, diagnostic, place);
    if (special) return special;

    const char *asserted = diagnostic->macro ? asserted_text(str_of(diagnostic->message)) : NULL;
    Str text = str_format("%s%s", asserted ? asserted : diagnostic->message,
                          asserted ? "" : advice_for(code, diagnostic, wording_source_line(place)));
    return private_names_replace(text, diagnostic->macro, source_of(place));
}
