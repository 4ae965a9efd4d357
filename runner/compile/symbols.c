#include "compile/symbols.h"

#include "base/file.h"
#include "base/folder.h"
#include "base/path.h"
#include "workspace/source_text.h"

#define PREFIX "aoc__"

void symbols_add_from(Symbols *symbols, const char *object) {
    Str rest;
    if (!file_read(object, &rest, &(Error){0})) return;
    for (const char *at; (at = memmem(rest.data, (size_t)rest.len, PREFIX, strlen(PREFIX)));) {
        const char *name = at + strlen(PREFIX), *end = name;
        // clang's bitcode has nothing between symbols, so there a name may run on into another.
        while (source_text_is_name_byte(*end) && strncmp(end, PREFIX, strlen(PREFIX)) != 0) end++;
        set_add(symbols, ((Str){name, end - name}));
        rest = str_slice(rest, end - rest.data, rest.len);
    }
}

// The name that a line declares or defines, or nothing.
static Str declared_name(Str line) {
    for (Str name; (name = source_text_take_name(&line)).len > 0;) {
        // A name that is also a macro's stands in parentheses, as in `bool(str_to_int)(...`.
        Str after = line;
        source_text_take_name(&after);
        if (str_eq(name, "__attribute__")) str_cut(&line, ")) ");
        if (str_starts(name, "AOC_") || str_starts(name, "_") || str_starts(after, ")(")) continue;
        if (str_starts(line, "(") || str_starts(line, ")(") || str_starts(line, "[") ||
            str_starts(line, ";") || str_starts(line, " =") || str_starts(line, " AOC_LINK("))
            return name;
    }
    return (Str){0};
}

// Declarations and definitions start at the margin, and AOC_LINK(NAME) ends a declaration.
static void index_file(SymbolIndex *index, const char *path) {
    Str text, name = {0};
    if (!file_read(path, &text, &(Error){0})) return;
    bool is_source = str_ends(path, ".c");
    str_each_line(line, text) {
        if (str_starts(line, "} ") || (line.len > 0 && source_text_is_name_byte(*line.data))) {
            name = declared_name(line);
            if (is_source && name.len > 0 && !str_contains(line, "static "))
                words_add_once(&map_at(&index->definers, name), path);
        }
        Str rest = line;
        str_cut(&rest, " AOC_LINK(");
        if (rest.len > 0)
            words_add_once(&map_at(&index->c_names, str_cut(&rest, ")")), str_cstr(name));
    }
}

Words symbols_sources(SymbolIndex *index, Str symbol) {
    if (index->definers.len == 0) {
        Words files = folder_walk(path_join(index->resources, "common"), "");
        vec_each(file, &files) {
            if (str_ends(*file, ".c") || str_ends(*file, ".h")) index_file(index, *file);
        }
    }
    Words names = map_get(&index->c_names, symbol, (Words){0}), sources = {0};
    if (names.len == 0) vec_push(&names, str_cstr(symbol));
    vec_each(name, &names) words_extend(&sources, map_get(&index->definers, *name, (Words){0}));
    return sources;
}
