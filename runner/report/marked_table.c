#include "report/marked_table.h"

#include <aoc/utf8.h>
#include <strings.h>
#include <unistd.h>

#include "base/file.h"
#include "base/folder.h"
#include "base/path.h"

typedef struct {
    Str before, table, after;
    const char *newline;
} Readme;

const char *marked_table_readme(const Workspace *workspace) {
    const char *folder = workspace->root ? workspace->root : path_current();
    Words files = folder_list(folder, "");
    vec_each(file, &files) {
        if (strcasecmp(path_name(*file), "README.md") == 0) return *file;
    }
    return path_join(folder, "README.md");
}

// A mark counts only on a line of its own, so that a README may speak of it.
static const char *find_mark(Str text, const char *mark) {
    str_each_line(line, text) {
        ptrdiff_t at = str_find(line, mark);
        if (at >= 0 && str_eq(str_trim(utf8_from_file(line)), mark)) return line.data + at;
    }
    return NULL;
}

// The file is not decoded, so that every byte outside the table is written back as it was.
static bool read_readme(const char *path, const char *name, Readme *readme, Error *error) {
    Str opening = str_format("<!-- aoc %s -->", name),
        closing = str_format("<!-- /aoc %s -->", name);
    Str text = str_of("");
    if (file_exists(path) && !file_read(path, &text, error)) return false;
    const char *start = find_mark(text, opening.data);
    Str rest = str_slice(text, start ? start - text.data + opening.len : text.len, text.len);
    const char *end = find_mark(rest, closing.data);
    if (!end)
        return error_at(error, path, 0, "%s:\n%s\n%s",
                        file_exists(path)
                            ? "add these two lines where the table should go, and save it as UTF-8"
                            : "there is no such file; make one with these two lines for the table",
                        opening.data, closing.data);
    *readme = (Readme){{text.data, rest.data - text.data},
                       {rest.data, end - rest.data},
                       str_slice(rest, end - rest.data, rest.len),
                       str_contains(text, "\r\n") ? "\r\n" : "\n"};
    return true;
}

bool marked_table_check(const char *path, const char *name, Error *error) {
    return read_readme(path, name, &(Readme){0}, error);
}

static bool read_unmarked(const char *path, const char *name, Str *text) {
    *text = str_of("");
    return (!file_exists(path) || file_read(path, text, &(Error){0})) &&
           !str_contains(*text, str_format("aoc %s -->", name)) &&
           !memchr(text->data, '\0', (size_t)text->len);
}

bool marked_table_can_add(const char *path, const char *name) {
    return read_unmarked(path, name, &(Str){0});
}

bool marked_table_add(const char *path, const char *name, Error *error) {
    int lock;
    if (!file_lock(path_parent(path_resolved(path)), &lock, error)) return false;
    Str text;
    bool done = !read_unmarked(path, name, &text);
    if (!done) {
        const char *gap = text.len == 0 ? "" : str_ends(text, "\n") ? "\n" : "\n\n";
        Str marks = str_format("%s<!-- aoc %s -->\n<!-- /aoc %s -->\n", gap, name, name);
        if (str_contains(text, "\r\n")) marks = words_replace(marks, "\n", "\r\n");
        done = file_write(path, str_format("%s%s", text.data, marks.data), error);
    }
    close(lock);
    return done;
}

// Markdown needs an empty line on each side of a table.
static bool write_readme(const char *path, const Readme *readme, Words table, Error *error) {
    Words lines = {0};
    words_add(&lines, "", "");
    words_extend(&lines, table);
    words_add(&lines, "", "");
    StrBuf text = {0};
    strbuf_add(&text, readme->before);
    strbuf_add(&text, words_join(lines, readme->newline));
    strbuf_add(&text, readme->after);
    return file_write(path, strbuf_str(&text), error);
}

bool marked_table_update(const char *path, const char *name, MarkedTableMaker *make,
                         const void *context, Error *error) {
    int lock;
    if (!file_lock(path_parent(path_resolved(path)), &lock, error)) return false;
    Readme readme;
    bool written = read_readme(path, name, &readme, error) &&
                   write_readme(path, &readme, make(readme.table, context), error);
    close(lock);
    return written;
}
