#include "diagnose/headers.h"

#include <aoc/strbuf.h>
#include <ctype.h>

#include "base/file.h"
#include "base/folder.h"
#include "base/path.h"
#include "base/text.h"
#include "diagnose/private_names.h"
#include "workspace/source_text.h"

static bool defines_macro(Str line, Str name) {
    return str_skip(&line, "#define ") && str_eq(source_text_take_name(&line), name);
}

// A declaration starts in the first column, and has its name before a parenthesis or a semicolon.
// The constants of an enum are known by their capitals and their underscore.
static bool declares(Str line, Str name) {
    line = str_cut(&line, "//");
    if (line.len == 0 || *line.data == '#') return defines_macro(line, name);
    if (isupper((unsigned char)*name.data) && str_contains(name, "_"))
        return source_text_find(line, str_cstr(name)) >= 0;
    if (*line.data == ' ') return false;
    for (Str rest = str_cut(&line, "{"), found; (found = source_text_take_name(&rest)).len > 0;)
        if (str_eq(found, name) && (str_starts(rest, "(") || str_eq(str_trim(rest), ";")))
            return true;
    return false;
}

static const char *find(const char *resources, Str name, bool (*matches)(Str line, Str name)) {
    Str all = {0}, text;
    file_read(path_join(resources, "common/aoc.h"), &all, &(Error){0});
    Words headers = folder_list(path_join(resources, "common/aoc"), ".h");
    vec_each(path, &headers) {
        if (!file_read(*path, &text, &(Error){0}) || !str_contains(text, name)) continue;
        const char *header = text_format("aoc/%s", path_name(*path));
        str_each_line(line, text) {
            if (matches(line, name))
                return str_contains(all, text_format("\"%s\"", header)) ? "aoc.h" : header;
        }
    }
    return NULL;
}

const char *headers_declaring(const char *resources, Str name) {
    return name.len > 0 ? find(resources, name, declares) : NULL;
}

const char *headers_for_macros_in(const char *resources, Str line, Str source, Str *name) {
    while ((*name = source_text_take_name(&line)).len > 0) {
        if (!str_starts(str_trim_start(line), "(") || !isupper((unsigned char)*name->data) ||
            str_starts(*name, "AOC_"))
            continue;
        const char *header = find(resources, *name, defines_macro);
        if (header && !str_eq(header, "aoc.h") && !str_contains(source, header)) return header;
    }
    return NULL;
}

const char *headers_nearest(const char *resources, const char *name) {
    Words names = {0}, headers = folder_list(path_join(resources, "common/aoc"), ".h");
    vec_each(path, &headers) {
        Str text = {0};
        file_read(*path, &text, &(Error){0});
        str_each_line(line, text) {
            if (!str_skip(&line, "#define ") && !str_contains(line, "AOC_LINK(")) continue;
            if (str_contains(line, "AOC_LINK(")) str_cut(&line, "AOC_LINK(");
            Str found = source_text_take_name(&line);
            if (str_contains(found, "_") && !private_names_occur(found, str_of("")))
                vec_push(&names, str_cstr(found));
        }
    }
    const char *nearest = strchr(name, '_') ? words_nearest(names, name) : NULL;
    return str_eq(nearest, name) ? NULL : nearest;
}

const char *headers_call_at(Str header, int64_t line) {
    for (int64_t i = 1; i < line && header.len > 0; i++) str_cut(&header, "\n");
    Str name = {0};
    while (header.len > 0 && *header.data != '(') name = source_text_take_name(&header);
    StrBuf call = {0};
    strbuf_add(&call, name);
    int depth = 0;
    for (ptrdiff_t i = 0; i < header.len && (i == 0 || depth > 0); i++) {
        char c =
            isspace((unsigned char)header.data[i]) || header.data[i] == '\\' ? ' ' : header.data[i];
        depth += (c == '(') - (c == ')');
        if (c != ' ' || !str_ends(strbuf_str(&call), " ")) strbuf_put(&call, c);
    }
    return strbuf_str(&call).data;
}
