#include "compile/dependencies.h"

#include <aoc/strbuf.h>

#include "base/folder.h"
#include "base/path.h"
#include "base/text.h"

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

static bool add_if_file(Dependencies to, Str name) {
    const char *path = locate(to, name);
    if (name.len == 0 || !is_file(path)) return false;
    add(to, path);
    return true;
}

// Most linkers write ARCHIVE(MEMBER). The member of a thin archive is a file of its own.
static bool add_archive(Dependencies to, Str line) {
    ptrdiff_t open = line.len - 1;
    while (open > 0 && line.data[open] != '(') open--;
    Str archive = str_slice(line, 0, open), member = str_slice(line, open + 1, line.len - 1);
    if (!str_ends(line, ")") || !add_if_file(to, archive)) return false;
    add_if_file(to, member);
    add_if_file(to, str_of(path_join(path_parent(str_cstr(archive)), str_cstr(member))));
    return true;
}

bool dependencies_add_listed(Dependencies to, const char *log) {
    bool any = false;
    str_each_line(line, log) {
        ptrdiff_t dots = (ptrdiff_t)strspn(line.data, "."); // -H shows the depth of an include
        if (dots > 0 && line.data[dots] == ' ') line = str_slice(line, dots + 1, line.len);
        any |= add_if_file(to, line) || add_archive(to, line);
    }
    return any;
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

static void add_if_missing(Dependencies to, Words folders, Words names) {
    vec_each(folder, &folders) {
        vec_each(name, &names) {
            const char *rival = path_join(*folder, *name);
            if (!file_exists(rival)) add(to, rival);
        }
    }
}

void dependencies_add_header_rivals(Dependencies to, Words folders) {
    Words files = manifest_files(to.manifest), names = {0};
    vec_each(folder, &folders) {
        vec_each(file, &files) {
            const char *name = path_within(*folder, *file);
            if (name && is_file(*file)) vec_push(&names, name);
        }
    }
    add_if_missing(to, folders, names);
}

void dependencies_add_library_rivals(Dependencies to, Words folders) {
    static const char *const suffixes[] = {".a", ".so", ".dylib", ".tbd"};
    Words files = manifest_files(to.manifest), names = {0};
    vec_each(file, &files) {
        Str name = str_of(path_name(*file));
        for (int i = 0; i < AOC_COUNT(suffixes); i++) {
            if (!str_ends(name, suffixes[i])) continue;
            int stem = (int)(name.len - (ptrdiff_t)strlen(suffixes[i]));
            for (int j = 0; j < AOC_COUNT(suffixes); j++)
                vec_push(&names, text_format("%.*s%s", stem, name.data, suffixes[j]));
        }
    }
    add_if_missing(to, folders, names);
}
