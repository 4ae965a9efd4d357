#include "compile/dependencies.h"

#include <aoc/strbuf.h>

#include "base/folder.h"
#include "base/path.h"
#include "workspace/source_text.h"

enum { DEEPEST_FLAG_FILE = 16 }; // such files can name each other in a circle

static const char *locate(Dependencies to, Str name) {
    while (str_skip(&name, "./")) continue;
    return str_eq(name, ".") ? to.folder : path_join(to.folder, str_cstr(name));
}

static void add(Dependencies to, const char *path) {
    if (!to.cache || !path_within(to.cache, path)) manifest_add_file(to.manifest, path, to.started);
}

static bool is_file(const char *path) { return file_exists(path) && !folder_exists(path); }

// Removes the first word of a Makefile rule, and returns it without its escapes.
static Str take_path(Str *rest) {
    StrBuf path = {0};
    while (rest->len > 0 && !str_skip(rest, "\\\n") && !str_skip(rest, " ") &&
           !str_skip(rest, "\n")) {
        bool escape = str_starts(*rest, "\\ ") || str_starts(*rest, "\\#") ||
                      str_starts(*rest, "\\\t") || str_starts(*rest, "\\:") ||
                      str_starts(*rest, "$$");
        strbuf_put(&path, rest->data[escape]);
        *rest = str_slice(*rest, 1 + escape, rest->len);
    }
    return strbuf_str(&path);
}

void dependencies_add_depfile(Dependencies to, Str depfile) {
    str_cut(&depfile, ":");
    while (depfile.len > 0) {
        Str name = take_path(&depfile);
        if (name.len == 0 || str_ends(name, ":")) continue; // -MP adds a rule for each header
        const char *path = locate(to, name);
        add(to, path);
        // A name that we misread would otherwise never be seen to change.
        if (!file_exists(path)) manifest_spoil(to.manifest, path);
    }
}

void dependencies_add_listed(Dependencies to, const char *log) {
    str_each_line(line, log) {
        ptrdiff_t depth = (ptrdiff_t)strspn(line.data, ".");
        if (depth == 0 || line.data[depth] != ' ') continue;
        const char *path = locate(to, str_slice(line, depth + 1, line.len));
        if (is_file(path)) add(to, path);
    }
}

static void add_named(Dependencies to, Words flags, int depth, Words *folders);

static void add_flag_file(Dependencies to, const char *path, int depth, Words *folders) {
    add(to, path);
    Str text;
    Words flags = {0};
    if (depth > DEEPEST_FLAG_FILE || !file_read(path, &text, &(Error){0})) return;
    str_each_line(line, text) {
        if (!words_split(line, &flags)) manifest_spoil(to.manifest, path);
    }
    add_named(to, flags, depth + 1, folders);
}

// We do not know what each flag means, so any piece of one may be a path.
static void add_piece(Dependencies to, Str piece, int depth, Words *folders) {
    if (str_skip(&piece, "@")) {
        add_flag_file(to, locate(to, piece), depth, folders);
        return;
    }
    if (str_starts(piece, "-") && !str_skip(&piece, "-L") && !str_skip(&piece, "-B")) {
        if (!str_skip(&piece, "-T")) str_cut(&piece, "=");
        if (!file_exists(locate(to, piece))) return;
    }
    const char *path = locate(to, piece);
    if (piece.len == 0) return;
    if (folder_exists(path))
        vec_push(folders, path);
    else
        add(to, path);
}

static void add_named(Dependencies to, Words flags, int depth, Words *folders) {
    vec_each(flag, &flags) {
        Str rest = str_of(*flag);
        bool is_list = str_starts(rest, "-W") && str_find(rest, ",") == 3; // as in -Wl,-L,vendor
        while (is_list && rest.len > 0) add_piece(to, str_cut(&rest, ","), depth, folders);
        if (!is_list) add_piece(to, rest, depth, folders);
    }
}

Words dependencies_add_named(Dependencies to, Words flags) {
    Words folders = {0};
    add_named(to, flags, 0, &folders);
    return folders;
}

void dependencies_add_shadows(Dependencies to, Words folders) {
    Words files = manifest_files(to.manifest), names = {0};
    vec_each(folder, &folders) {
        vec_each(file, &files) {
            const char *name = path_within(*folder, *file);
            if (name && is_file(*file)) vec_push(&names, name);
        }
    }
    vec_each(folder, &folders) {
        vec_each(name, &names) {
            if (!file_exists(path_join(*folder, *name))) add(to, path_join(*folder, *name));
        }
    }
}

// `rest` follows the name of __has_include, __has_include_next or __has_embed.
static void add_probe(Dependencies to, const char *source, Str rest, Words folders) {
    rest = str_trim_start(rest);
    if (!str_skip(&rest, "(")) return; // as in #ifdef __has_include
    rest = str_trim_start(rest);
    const char *end = str_skip(&rest, "<") ? ">" : str_skip(&rest, "\"") ? "\"" : NULL;
    if (!end) {
        manifest_spoil(to.manifest, source); // a macro stands for the name
        return;
    }
    const char *name = str_cstr(str_cut(&rest, end));
    add(to, path_join(path_parent(source), name));
    vec_each(folder, &folders) add(to, path_join(*folder, name));
}

void dependencies_add_probed(Dependencies to, const char *source, Words folders) {
    Str text;
    if (!file_read(source, &text, &(Error){0}) || !str_contains(text, "__has_")) return;
    for (Str before = {0}, word; (word = source_text_take_name(&text)).len > 0; before = word)
        if ((str_starts(word, "__has_include") || str_eq(word, "__has_embed")) &&
            !str_eq(before, "define"))
            add_probe(to, source, text, folders);
}
