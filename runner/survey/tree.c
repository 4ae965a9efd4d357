#include "survey/tree.h"

#include <sys/stat.h>
#include <unistd.h>

#include "base/file.h"
#include "base/folder.h"
#include "base/path.h"
#include "base/text.h"
#include "workspace/source_text.h"

enum { MOST_FILES = 50000, DEEPEST = 8, LARGEST_SOURCE_MIB = 4 };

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

static void leave_unseen(Tree *tree, const char *relative, const char *reason) {
    vec_push(&tree->unseen, (PassedOver){relative, text_format("not looked at, as %s", reason)});
}

static void add_file(Tree *tree, const char *path, const char *relative, int64_t size) {
    vec_push(&tree->files, relative);
    if (language_of(path) == LANGUAGE_OTHER && !is_header(path)) return;
    if (size > (int64_t)LARGEST_SOURCE_MIB << 20) {
        leave_unseen(tree, relative,
                     text_format("they are sources of over %d MiB", LARGEST_SOURCE_MIB));
        return;
    }
    if (access(path, R_OK) != 0) leave_unseen(tree, relative, "they cannot be read");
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
        if (tree->files.len >= MOST_FILES) return;
        if (stat(*entry, &info) != 0) continue;
        const char *name = depth ? path_join(relative, path_name(*entry)) : path_name(*entry);
        if (S_ISREG(info.st_mode)) add_file(tree, *entry, name, info.st_size);
        if (depth > 0 && lstat(*entry, &info) != 0) continue;
        if (!S_ISDIR(info.st_mode) || is_foreign(*entry)) continue;
        if (depth == DEEPEST)
            leave_unseen(tree, name, text_format("they lie over %d folders deep", DEEPEST));
        else if (access(*entry, R_OK) != 0)
            leave_unseen(tree, name, "they cannot be read");
        else
            walk(tree, *entry, name, depth + 1);
    }
}

Tree tree_read(const char *root) {
    Tree tree = {root};
    walk(&tree, root, "", 0);
    if (tree.files.len >= MOST_FILES)
        leave_unseen(&tree, text_format("all after %s", vec_last(&tree.files)),
                     text_format("there are over %d files", MOST_FILES));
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
