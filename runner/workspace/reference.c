#include "workspace/reference.h"

#include <aoc/strbuf.h>
#include <strings.h>

#include "base/file.h"
#include "base/folder.h"
#include "base/path.h"
#include "base/text.h"
#include "workspace/resources.h"
#include "workspace/source_text.h"

// The rest of a header is private.
#define END_OF_INTERFACE "// What the macros"

// Removes the comment lines at the front, and returns their text.
static const char *take_comment(Str *rest) {
    StrBuf comment = {0};
    while (str_skip(rest, "//")) {
        str_skip(rest, " ");
        strbuf_add(&comment, str_cut(rest, "\n"));
        strbuf_put(&comment, '\n');
    }
    return strbuf_str(&comment).data;
}

// Removes a line, with those that continue it: they are indented, or close a brace.
static Str take_declaration(Str *rest) {
    const char *start = rest->data;
    do str_cut(rest, "\n");
    while (str_starts(*rest, " ") || str_starts(*rest, "}") || str_starts(*rest, "\n "));
    return str_trim((Str){start, rest->data - start});
}

// The call of `name` in a text, on one line; or NULL if there is none.
static const char *call_in(Str text, const char *name) {
    for (ptrdiff_t at; (at = source_text_find(text, name)) >= 0;) {
        text = str_slice(text, at + (ptrdiff_t)strlen(name), text.len);
        StrBuf call = {0};
        strbuf_add(&call, name);
        int depth = 0;
        for (ptrdiff_t i = 0; i < text.len && *text.data == '('; i++) {
            char c = text.data[i] == '\n' || text.data[i] == '\\' ? ' ' : text.data[i];
            if (c != ' ' || !str_ends(strbuf_str(&call), " ")) strbuf_put(&call, c);
            depth += (c == '(') - (c == ')');
            if (depth == 0) return strbuf_str(&call).data;
        }
    }
    return NULL;
}

static const ReferenceEntry *find_in(Reference reference, Str name) {
    vec_each(entry, &reference) {
        if (str_eq(entry->name, name)) return entry;
    }
    return NULL;
}

// A name that starts with AOC or Aoc is public only if it has a comment of its own.
static void add(Reference *reference, ReferenceEntry entry) {
    bool shares = reference->len > 0 && vec_last(reference).contract == entry.contract;
    bool is_explained = *entry.remark || (*entry.contract && !shares);
    bool is_public = strncasecmp(entry.name, "aoc", 3) != 0 || (*entry.name == 'A' && is_explained);
    if (*entry.name && is_public && !find_in(*reference, str_of(entry.name)))
        vec_push(reference, entry);
}

// A macro takes `...` so that an argument may hold commas. Its comment then shows the real call.
// A parameter is shown with its & if the header's comments write it so.
static void add_macro(Reference *reference, ReferenceEntry entry, Str definition, Str header) {
    Str rest = definition;
    entry.name = str_cstr(source_text_take_name(&rest));
    entry.is_macro = true;
    entry.signature = str_starts(rest, "(") ? call_in(definition, entry.name) : NULL;
    const char *shown = call_in(str_format("%s %s", entry.remark, entry.contract), entry.name);
    if (shown && str_contains(entry.signature, "...")) entry.signature = shown;
    if (!entry.signature) entry.signature = entry.name;
    Str parameters = str_of(entry.signature), start = str_cut(&parameters, "("), after = parameters;
    Str first = source_text_take_name(&after);
    if (first.len > 0 && first.data == parameters.data &&
        source_text_find(header, text_format("&%.*s", STR_ARG(first))) >= 0)
        entry.signature = text_format("%.*s(&%s", STR_ARG(start), parameters.data);
    add(reference, entry);
}

static void add_constants(Reference *reference, ReferenceEntry entry, Str code) {
    str_cut(&code, "{");
    for (Str constants = str_cut(&code, "}"); constants.len > 0;) {
        Str constant = str_cut(&constants, ",");
        entry.name = str_cstr(source_text_take_name(&constant));
        add(reference, entry);
    }
}

static Str last_name(Str code) {
    Str last = str_of("");
    for (Str name; (name = source_text_take_name(&code)).len > 0;) last = name;
    return last;
}

static void add_declaration(Reference *reference, ReferenceEntry entry, Str text) {
    Str code = source_text_strip(text);
    bool is_enum = str_starts(code, "enum") || str_starts(code, "typedef enum");
    entry.signature = str_cstr(text);
    if (str_starts(code, "typedef")) {
        entry.name = str_cstr(last_name(code));
        add(reference, entry);
    } else if (!is_enum) {
        // What only the compiler needs comes before the type, and after the parameters.
        if (str_skip(&code, "__attribute__")) str_cut(&code, ")) ");
        while (str_starts(code, "static ") || str_starts(code, "inline ") ||
               str_starts(code, "AOC_") || str_starts(code, "_Noreturn "))
            str_cut(&code, " ");
        Str head = str_slice(code, 0, (ptrdiff_t)strcspn(str_cstr(code), "(=[;")),
            name = last_name(head);
        entry.name = str_cstr(name);
        const char *call = call_in(code, entry.name);
        entry.signature = call ? text_format("%.*s%s", (int)(head.len - name.len), head.data, call)
                               : str_cstr(str_trim(str_cut(&code, "=")));
        add(reference, entry);
    }
    if (is_enum) add_constants(reference, entry, code);
}

void reference_parse(Str text, const char *header, const char *include, Reference *reference) {
    ReferenceEntry entry = {.header = header, .include = include};
    Str whole = text = str_cut(&text, END_OF_INTERFACE);
    entry.introduction = take_comment(&text);
    const char *comment = "";
    ptrdiff_t first = reference->len;
    while (text.len > 0) {
        if (str_skip(&text, "\n")) {
            comment = "";
        } else if (str_starts(text, "//")) {
            comment = take_comment(&text);
        } else {
            Str declaration = take_declaration(&text), remark = declaration;
            // The introduction is about the first name, unless that has a comment of its own.
            entry.contract = !*comment && reference->len == first ? entry.introduction : comment;
            Str code = str_cut(&remark, " // ");
            bool has_remark = !str_contains(remark, "\n");
            entry.remark = has_remark ? str_cstr(remark) : "";
            if (has_remark) declaration = str_trim(code);
            if (str_skip(&declaration, "#define "))
                add_macro(reference, entry, declaration, whole);
            else if (!str_starts(declaration, "#") && !str_starts(declaration, "extern \""))
                add_declaration(reference, entry, declaration);
        }
    }
}

Reference reference_all(void) {
    static Reference all;
    if (all.len > 0) return all;
    Words paths = folder_list(path_join(resources_folder(), "common/aoc"), ".h");
    vec_each(path, &paths) {
        Str text;
        if (!file_read(*path, &text, &(Error){0})) continue;
        Str name = str_of(path_name(*path));
        const char *include = text_format("aoc/%s", name.data);
        bool in_core = str_contains(text, "private, include <aoc.h>");
        reference_parse(text, str_cstr(str_cut(&name, ".")), in_core ? "aoc.h" : include, &all);
    }
    return all;
}

const ReferenceEntry *reference_find(Str name) { return find_in(reference_all(), name); }

Reference reference_family(Str family) {
    Reference all = reference_all(), members = {0};
    Str prefix = str_format("%.*s_", STR_ARG(family));
    vec_each(entry, &all) {
        if (str_eq(entry->header, family) || str_starts(entry->name, prefix))
            vec_push(&members, *entry);
    }
    return members;
}

// Only what follows the prefix is compared, or any two short names of a family would seem alike.
const char *reference_hint(Str name) {
    Str verb = name, family = str_cut(&verb, "_");
    Reference members = reference_family(family);
    Words verbs = {0};
    vec_each(member, &members) {
        Str rest = str_of(member->name);
        if (str_skip(&rest, family) && str_skip(&rest, "_")) vec_push(&verbs, rest.data);
    }
    if (verb.len == 0 || verbs.len == 0 || reference_find(name)) return NULL;
    const char *nearest = words_nearest(verbs, str_cstr(verb));
    const char *list =
        text_format("'aoc help %.*s' lists the %.*s_ calls", STR_ARG(family), STR_ARG(family));
    return nearest ? text_format("; did you mean '%.*s_%s'? %s", STR_ARG(family), nearest, list)
                   : text_format("; %s", list);
}
