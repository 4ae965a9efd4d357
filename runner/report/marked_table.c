#include "report/marked_table.h"

#include <aoc/parse.h>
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

// A fenced block of Markdown, or a <pre> of HTML.
typedef struct {
    Str end;          // what closes it; empty if none is open
    ptrdiff_t column; // of its fence
} Block;

// Whether Markdown shows the next line as code.
static bool is_code(const char *line, Block *block) {
    enum { CODE_INDENT = 4 };
    bool was_open = block->end.len > 0;
    if (str_eq(block->end, "</pre>") || (!was_open && str_starts(line, "<pre"))) {
        *block = (Block){str_of(str_contains(line, "</pre>") ? "" : "</pre>")};
        return true;
    }
    ptrdiff_t indent = (ptrdiff_t)strspn(line, " ");
    if (indent >= block->column + CODE_INDENT || line[indent] == '\t') return true;

    // A fence may open on the first line of a list's item.
    const char *text = line + strspn(line, was_open ? " " : " -+*.)0123456789");
    Str fence = {text, (ptrdiff_t)strspn(text, *text == '~' ? "~" : "`")};
    Str rest = str_trim(text + fence.len);
    if (was_open && rest.len == 0 && str_starts(fence, block->end)) *block = (Block){0};
    bool is_inline = *text == '`' && str_contains(rest, "`");
    if (!was_open && fence.len >= 3 && !is_inline) *block = (Block){fence, text - line};
    return was_open || block->end.len > 0;
}

// The texts between each closing mark and the last opening one before it. A mark counts only on a
// line of its own that Markdown would not show as code, so that a README may speak of it.
static Strs find_pairs(Str text, const char *line_end, Str opening, Str closing) {
    Strs pairs = {0};
    Block block = {0};
    const char *start = NULL;
    while (text.len > 0) {
        Str raw = str_cut(&text, line_end);
        const char *line = str_cstr(utf8_from_file(raw));
        if (is_code(line, &block)) continue;
        Str words = str_trim(line);
        if (str_eq(words, opening)) start = raw.data + str_find(raw, opening) + opening.len;
        if (!str_eq(words, closing) || !start) continue;
        vec_push(&pairs, (Str){start, raw.data + str_find(raw, closing) - start});
        start = NULL;
    }
    return pairs;
}

static bool is_only_a_table(Str text) {
    str_each_line(line, utf8_from_file(text)) {
        if (str_trim(line).len > 0 && !str_starts(str_trim(line), "|")) return false;
    }
    return true;
}

static const char *newline_of(Str text) {
    if (str_contains(text, "\r\n")) return "\r\n";
    return str_contains(text, "\r") && !str_contains(text, "\n") ? "\r" : "\n";
}

// The file is not decoded, so that every byte outside the table is written back as it was.
static bool read_readme(MarkedTable table, Readme *readme, Error *error) {
    const char *path = table.path;
    Str opening = str_format("<!-- aoc %s -->", table.name),
        closing = str_format("<!-- /aoc %s -->", table.name), text = str_of("");
    if (file_exists(path) && !file_read(path, &text, error)) return false;
    const char *newline = newline_of(text);
    if (table.may_add && !str_contains(text, str_format("aoc %s -->", table.name)) &&
        !memchr(text.data, '\0', (size_t)text.len))
        text = str_format("%s%s%s%s%s%s%s", text.data,
                          text.len && !str_ends(text, "\n") ? newline : "", text.len ? newline : "",
                          opening.data, newline, closing.data, newline);

    Strs pairs = find_pairs(text, str_ends(newline, "\n") ? "\n" : "\r", opening, closing);
    vec_each(pair, &pairs) {
        if (pairs.len > 1 && !is_only_a_table(*pair)) continue; // its marks may be strays
        ptrdiff_t from = pair->data - text.data;
        *readme = (Readme){
            {text.data, from}, *pair, str_slice(text, from + pair->len, text.len), newline};
        return true;
    }
    return error_at(error, path, 0, "%s:\n%s\n%s",
                    pairs.len > 0 ? "keep only one pair of these lines, where the table should go"
                    : file_exists(path)
                        ? "add these two lines where the table should go, not indented and outside "
                          "any code block, and save it as UTF-8"
                        : "there is no such file; make one with these two lines for the table",
                    opening.data, closing.data);
}

bool marked_table_check(MarkedTable table, Error *error) {
    return read_readme(table, &(Readme){0}, error) && file_check_writable(table.path, error);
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

bool marked_table_update(MarkedTable table, MarkedTableMaker *make, const void *context,
                         Error *error) {
    int lock;
    if (!file_lock(path_parent(path_resolved(table.path)), &lock, error)) return false;
    Readme readme;
    bool written =
        read_readme(table, &readme, error) &&
        write_readme(table.path, &readme, make(utf8_from_file(readme.table), context), error);
    close(lock);
    return written;
}
