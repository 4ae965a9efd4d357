#include "survey/tree.h"

#include <sys/stat.h>

#include "base/file.h"
#include "base/folder.h"
#include "base/path.h"
#include "model/module.h"
#include "workspace/source_text.h"

enum { MOST_FILES = 50000, DEEPEST = 8, LARGEST_SOURCE = 4 << 20 };

static bool is_foreign(const char *folder) {
    static const char *const names[] = {"CMakeFiles", "__pycache__", "node_modules", "target",
                                        "venv",       "zig-cache",   "build"};
    for (int i = 0; i < AOC_COUNT(names); i++)
        if (str_eq(path_name(folder), names[i])) return true;
    return file_exists(path_join(folder, "aoc.ini")) ||
           file_exists(path_join(folder, "CMakeCache.txt"));
}

static bool is_header(const char *path) {
    return str_ends(path, ".h") || str_ends(path, ".hpp") || str_ends(path, ".hh") ||
           str_ends(path, ".inc");
}

static void add_file(Tree *tree, const char *path, const char *relative, int64_t size) {
    vec_push(&tree->files, relative);
    if ((language_of(path) == LANGUAGE_OTHER && !is_header(path)) || size > LARGEST_SOURCE) return;
    // The rules of thumb know only one kind of space.
    Str code = words_replace(words_replace(source_text_read(path), "\xC2\xA0", " "), "\t", " ");
    Source source = {relative, code};
    source.has_main = source_text_main(source.code).len > 0;
    vec_push(&tree->sources, arena_copy(&source, 1));
}

// A link to a folder is followed only at the top, where people link their private inputs in.
static void walk(Tree *tree, const char *folder, const char *relative, int depth) {
    Words entries = folder_list(folder, "");
    vec_each(entry, &entries) {
        struct stat info;
        tree->cut_short |= tree->files.len >= MOST_FILES;
        if (tree->cut_short) return;
        if (stat(*entry, &info) != 0) continue;
        const char *name = depth ? path_join(relative, path_name(*entry)) : path_name(*entry);
        if (S_ISREG(info.st_mode)) add_file(tree, *entry, name, info.st_size);
        if (depth > 0 && lstat(*entry, &info) != 0) continue;
        if (S_ISDIR(info.st_mode) && depth < DEEPEST && !is_foreign(*entry))
            walk(tree, *entry, name, depth + 1);
    }
}

Tree tree_read(const char *root) {
    Tree tree = {root};
    walk(&tree, root, "", 0);
    return tree;
}

const Source *tree_source(const Tree *tree, const char *path) {
    vec_each(source, &tree->sources) {
        if (strcmp((*source)->path, path) == 0) return *source;
    }
    return NULL;
}

int tree_nearness(const char *a, const char *b) {
    int folders = 0;
    for (; *a && *a == *b; a++, b++) folders += *a == '/';
    return folders;
}

Str tree_text(const Tree *tree, const char *path) {
    Str text = {0};
    file_read_text(path_join(tree->root, path), &text, &(Error){0});
    return text;
}
