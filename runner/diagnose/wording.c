#include "diagnose/wording.h"

#include <aoc/strbuf.h>

#include "base/file.h"
#include "base/text.h"
#include "base/words.h"
#include "diagnose/advice.h"
#include "diagnose/private_names.h"
#include "workspace/reference.h"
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

// A macro that is not defined leaves text that may fail in any way, so the whole line is searched.
static const ReferenceEntry *macro_without_header(Place place) {
    Str line = wording_source_line(place);
    for (Str name; (name = source_text_take_name(&line)).len > 0;) {
        if (*name.data < 'A' || *name.data > 'Z' || !str_starts(str_trim_start(line), "("))
            continue;
        const ReferenceEntry *entry = reference_find(name);
        if (entry && entry->is_macro && !str_eq(entry->include, "aoc.h") &&
            !str_contains(source_of(place), entry->include))
            return entry;
    }
    return NULL;
}

static const char *to_include(Str name, const char *header) {
    return text_format("'%.*s' is not declared: add #include <%s>", STR_ARG(name), header);
}

static const char *undeclared_name(Codebase code, const Diagnostic *diagnostic, Place place) {
    Str message = str_of(diagnostic->message);
    Str name = says_undeclared(message) ? diagnostics_quoted(message) : str_of("");
    const char *header = name.len > 0 ? header_in_notes(diagnostic) : NULL;
    if (header) return to_include(name, header);
    if (!code.advises_toolkit) return NULL;

    const ReferenceEntry *entry = name.len > 0 ? reference_find(name) : NULL;
    if (!entry && diagnostic->is_error && !diagnostic->macro) entry = macro_without_header(place);
    if (entry) return to_include(str_of(entry->name), entry->include);

    // For a guessed call, the compiler's own suggestion is any name that is spelled a little alike.
    bool is_call = str_contains(wording_source_line(place), str_format("%.*s(", STR_ARG(name)));
    const char *hint = is_call && !advice_for_name(name) ? reference_hint(name) : NULL;
    return hint ? text_format("'%.*s' is not declared%s", STR_ARG(name), hint) : NULL;
}

// Compilers say how many arguments a call has, and a note points to our definition.
static const char *wrong_argument_count(Codebase code, const Diagnostic *diagnostic, Place place) {
    Str message = str_of(diagnostic->message);
    bool many = str_contains(message, "too many arguments") || str_contains(message, "takes just");
    bool few = str_contains(message, "too few arguments") || str_contains(message, ", but only");
    // gcc first complains of the caller's line, which a macro passes last, being in another's
    // place.
    const Note *note = diagnostic->notes.items;
    many |= note && str_starts(note->message, "expected 'AocCaller'");
    few |= note && str_ends(note->message, "is of type 'AocCaller'");
    bool is_ours = note && note->place.file && owner_of(code.roots, note->place.file) == OWNER_AOC;
    if (!(many || few) || !(is_ours || (diagnostic->macro && asserted_text(message)))) return NULL;
    Str definition = is_ours ? wording_source_line(note->place) : str_of("");
    const ReferenceEntry *entry = NULL;
    while (definition.len > 0 && *definition.data != '(')
        entry = reference_find(source_text_take_name(&definition));
    if (!entry && diagnostic->macro) entry = reference_find(str_of(diagnostic->macro));
    if (!entry) return text_format("too %s arguments for this call", many ? "many" : "few");
    bool braces = many && str_contains(wording_source_line(place), "){");
    return text_format(
        "too %s arguments: the call is %s%s", many ? "many" : "few", entry->signature,
        braces ? "; a value in braces may need parentheses, as in ((Point){1, 2})" : "");
}

// A macro that is given a Vec for a Set trips over a field that the user has never heard of.
static const char *wrong_container(const Diagnostic *diagnostic, Place place) {
    Str rest = str_of(diagnostic->message);
    str_cut(&rest, "no member named ");
    Str member = diagnostics_quoted(rest);
    // debug() knows a container by its size, so it also asks other structs for a container's field.
    if (diagnostic->macro && str_eq(diagnostic->macro, "debug") &&
        (str_eq(member, "items") || str_eq(member, "cells")))
        return "debug cannot show this struct: pass its fields one by one";
    if (member.len == 0 || !diagnostic->macro || !reference_find(str_of(diagnostic->macro)) ||
        source_text_find(source_of(place), str_cstr(member)) >= 0)
        return NULL;
    return text_format("%s does not work on this kind of container", diagnostic->macro);
}

bool wording_misreads_auto(const Diagnostic *diagnostic) {
    return str_eq(diagnostic->option, "implicit-int") &&
           (source_text_find(wording_source_line(diagnostic->place), "auto") >= 0 ||
            source_text_find(wording_source_line(diagnostic->origin), "auto") >= 0);
}

// A day is compiled as C23 if the compiler has that, so these are the words of one that has not.
static const char *missing_c23(const Diagnostic *diagnostic, Place place) {
    if (wording_misreads_auto(diagnostic))
        return "'auto' means int here, as it does before C23: write the type, or __auto_type";
    Str message = str_of(diagnostic->message), line = str_trim(wording_source_line(place));
    Str word = says_undeclared(message) ? diagnostics_quoted(message) : (Str){0};
    str_skip(&line, "static ");
    if (str_starts(message, "expected ';' before") && str_starts(line, "constexpr "))
        word = str_of("constexpr");
    if (!str_eq(word, "constexpr") && !str_eq(word, "nullptr")) return NULL;
    return text_format("this compiler lacks C23's '%.*s': use gcc 13 or clang 19, or have it "
                       "imitated with `cflags = -std=gnu23` in aoc.ini",
                       STR_ARG(word));
}

const char *wording_message(Codebase code, const Diagnostic *diagnostic) {
    Place place = wording_place(code, diagnostic);
    const char *special = missing_c23(diagnostic, place);
    if (!special) special = undeclared_name(code, diagnostic, place);
    if (!special) special = wrong_argument_count(code, diagnostic, place);
    if (!special) special = wrong_container(diagnostic, place);
    if (special) return special;

    const char *asserted = diagnostic->macro ? asserted_text(str_of(diagnostic->message)) : NULL;
    Str text = str_format("%s%s", asserted ? asserted : diagnostic->message,
                          asserted ? "" : advice_for(code, diagnostic, wording_source_line(place)));
    return private_names_replace(text, diagnostic->macro, source_of(place));
}
