#include "base/ini.h"

#include <aoc/map.h>
#include <aoc/strbuf.h>
#include <aoc/utf8.h>
#include <ctype.h>
#include <stdlib.h>
#include <strings.h>

#include "base/file.h"
#include "base/words.h"

static bool is_comment(Str text) { return str_starts(text, "#") || str_starts(text, ";"); }

// Removes an escape, whose backslash is gone already, and appends what it stands for.
static bool read_escape(Str *rest, StrBuf *value) {
    static const char letters[] = "nrt\\\"", meanings[] = "\n\r\t\\\"";
    const char *letter = rest->len > 0 ? memchr(letters, *rest->data, sizeof letters - 1) : NULL;
    bool hex = rest->len >= 3 && *rest->data == 'x' && isxdigit((unsigned char)rest->data[1]) &&
               isxdigit((unsigned char)rest->data[2]);
    if (!letter && !hex) return false;
    strbuf_put(value, letter ? meanings[letter - letters]
                             : (char)strtol(str_cstr(str_slice(*rest, 1, 3)), NULL, 16));
    *rest = str_slice(*rest, letter ? 1 : 3, rest->len);
    return true;
}

static const char *read_quoted(Str rest, Str *value, Str *comment) {
    StrBuf text = {0};
    while (!str_skip(&rest, "\"")) {
        if (rest.len == 0) return "the closing quote is missing";
        char c = *rest.data;
        rest = str_slice(rest, 1, rest.len);
        if (c != '\\')
            strbuf_put(&text, c);
        else if (!read_escape(&rest, &text))
            return "unknown escape: write a backslash as \\\\ between quotes";
    }
    *value = strbuf_str(&text);
    *comment = str_trim(rest);
    return comment->len == 0 || is_comment(*comment) ? NULL : "text follows the closing quote";
}

// Reads what follows the `=`. `*comment` is what follows the value. Returns what is wrong, or NULL.
static const char *read_value(Str text, Str *value, Str *comment) {
    text = str_trim(text);
    *comment = (Str){0};
    if (str_skip(&text, "\"")) return read_quoted(text, value, comment);

    // Answers may hold # and ;, so only after a number and a space do they start a comment.
    ptrdiff_t len = 0;
    bool digits = false;
    for (; len < text.len && text.data[len] && strchr("0123456789+-.", text.data[len]); len++)
        digits |= isdigit((unsigned char)text.data[len]) != 0;
    Str after = str_trim(str_slice(text, len, text.len));
    if (digits && is_comment(after) && after.data > text.data + len) {
        *comment = after;
        text.len = len;
    }
    *value = (Str){str_cstr(text), text.len};
    return NULL;
}

static bool needs_escape(int32_t code) { return code < ' ' || code == 0x7F || code == 0xA0; }

// Whether a line survives being written bare, and being trimmed.
static bool is_bare(Str line) {
    for (Str rest = line; rest.len > 0;)
        if (needs_escape(utf8_next(&rest))) return false;
    return line.len > 0 && str_trim(line).len == line.len;
}

static Str spell_quoted(Str value) {
    StrBuf text = {0};
    strbuf_add(&text, " \"");
    while (value.len > 0) {
        const char *byte = value.data;
        int32_t code = utf8_next(&value);
        if (code == '"' || code == '\\' || code == '\n')
            strbuf_format(&text, "\\%c", code == '\n' ? 'n' : code);
        else if (needs_escape(code))
            for (; byte < value.data; byte++) strbuf_format(&text, "\\x%02X", (unsigned char)*byte);
        else
            utf8_put(&text, code);
    }
    strbuf_put(&text, '"');
    return strbuf_str(&text);
}

Str ini_spell(Str value) {
    if (!str_contains(value, "\n")) {
        Str read, comment;
        bool bare = is_bare(value) && !read_value(value, &read, &comment) && str_eq(read, value);
        return bare ? str_format(" %.*s", STR_ARG(value)) : spell_quoted(value);
    }
    StrBuf block = {0};
    str_each_line(line, value) {
        if (!is_bare(line) || str_ends(value, "\n")) return spell_quoted(value);
        strbuf_format(&block, "\n    %.*s", STR_ARG(line));
    }
    return strbuf_str(&block);
}

static const char *lowered(Str text) {
    char *lower = str_cstr(text);
    for (char *c = lower; *c; c++) *c = (char)tolower((unsigned char)*c);
    return lower;
}

// What is pasted from a web page can have no-break spaces where it shows spaces.
static Str take_row(Str *rest) { return words_replace(str_cut(rest, "\n"), "\xC2\xA0", " "); }

static ptrdiff_t indent_of(Str line) { return line.len - str_trim_start(line).len; }

// Removes the lines that are indented further than `indent`, and returns them trimmed.
static Str read_block(Str *rest, ptrdiff_t indent, int64_t *line) {
    StrBuf block = {0};
    for (Str after = *rest; after.len > 0; *rest = after, ++*line) {
        Str row = take_row(&after);
        if (str_trim(row).len == 0 || indent_of(row) <= indent) break;
        if (block.len > 0) strbuf_put(&block, '\n');
        strbuf_add(&block, str_trim(row));
    }
    return strbuf_str(&block);
}

static const char *read_heading(Str text, IniItem *item) {
    if (!str_contains(text, "]")) return "the heading lacks its ]";
    item->section = lowered(str_trim(str_cut(&text, "]")));
    text = str_trim(text);
    if (text.len > 0 && !strchr("#;", *text.data)) return "text follows the heading";
    return *item->section ? NULL : "the heading is empty";
}

// Removes one item from `*rest`. Returns what is wrong with it, or NULL.
static const char *read_item(Str *rest, int64_t *line, IniItem *item) {
    Str row = take_row(rest), text = str_trim(row), comment;
    item->line = ++*line;
    if (memchr(row.data, '\0', (size_t)row.len)) return "this is not a text file";
    if (text.len == 0 || strchr("#;", *text.data)) return NULL;
    if (str_skip(&text, "[")) return read_heading(text, item);

    if (!str_contains(text, "=")) return "expected `key = value`, a [heading] or a # comment";
    item->key = str_cstr(str_trim(str_cut(&text, "=")));
    if (!*item->key) return "a key is missing before the =";
    if (text.len > 0) return read_value(text, &item->value, &comment);
    item->value = read_block(rest, indent_of(row), line);
    return NULL;
}

bool ini_parse(const char *path, Str text, Ini *ini, Error *error) {
    *ini = (Ini){path};
    Map(Str, int64_t) lines = {0};
    const char *section = "";
    int64_t line = 0;
    for (Str rest = text; rest.len > 0;) {
        IniItem item = {section, .text = rest};
        const char *fault = read_item(&rest, &line, &item);
        if (fault) return error_at(error, path, item.line, "%s", fault);
        item.text.len -= rest.len;
        section = item.section;
        vec_push(&ini->items, item);
        if (!item.key) continue;

        int64_t *first = &map_at(&lines, str_format("%s]%s", section, lowered(str_of(item.key))));
        if (*first)
            return error_at(error, path, item.line, "%s is already set on line %lld", item.key,
                            (long long)*first);
        *first = item.line;
    }
    return true;
}

bool ini_read(const char *path, Ini *ini, Error *error) {
    Str text = {0};
    return (!file_exists(path) || file_read_text(path, &text, error)) &&
           ini_parse(path, text, ini, error);
}

Str ini_text(const Ini *ini) {
    StrBuf text = {0};
    vec_each(item, &ini->items) strbuf_add(&text, item->text);
    return strbuf_str(&text);
}

bool ini_write(const Ini *ini, Error *error) { return file_write(ini->path, ini_text(ini), error); }

static IniItem *find(const Ini *ini, const char *section, const char *key) {
    vec_each(item, &ini->items) {
        if (item->key && str_eq(item->section, section) && strcasecmp(item->key, key) == 0)
            return item;
    }
    return NULL;
}

const IniItem *ini_find(const Ini *ini, const char *section, const char *key) {
    return find(ini, section, key);
}

Str ini_get(const Ini *ini, const char *section, const char *key) {
    const IniItem *item = find(ini, section, key);
    return item ? item->value : (Str){0};
}

bool ini_get_int(const Ini *ini, const char *section, const char *key, int64_t low, int64_t high,
                 int64_t *value, Error *error) {
    const IniItem *item = find(ini, section, key);
    if (!item) return true;
    int64_t number;
    if (str_to_int(item->value, &number) && number >= low && number <= high) {
        *value = number;
        return true;
    }
    return error_at(error, ini->path, item->line,
                    "%s must be a whole number from %lld to %lld, not '%s'", key, (long long)low,
                    (long long)high, item->value.data);
}

static IniItem *insert(Ini *ini, ptrdiff_t at, IniItem item) {
    vec_push(&ini->items, item);
    IniItem *items = ini->items.items;
    memmove(items + at + 1, items + at, (size_t)(ini->items.len - 1 - at) * sizeof *items);
    items[at] = item;
    return items + at;
}

// Where a new entry of a section goes: after its last one, or else after its heading, which is
// added if need be. The first entry of a file goes after the opening comment.
static ptrdiff_t place_for(Ini *ini, const char *section) {
    ptrdiff_t place = 0;
    for (ptrdiff_t i = 0; i < ini->items.len; i++) {
        const IniItem *item = &ini->items.items[i];
        bool opening = !*section && i == place && str_trim(item->text).len > 0;
        bool heading = str_starts(str_trim(item->text), "[");
        if (str_eq(item->section, section) && (item->key || heading || opening)) place = i + 1;
    }
    if (place > 0 || !*section) return place;
    Str heading = str_format("[%s]\n", section);
    if (ini->items.len > 0)
        vec_push(&ini->items, (IniItem){vec_last(&ini->items).section, .text = str_of("\n")});
    vec_push(&ini->items, (IniItem){section, .text = heading});
    return ini->items.len;
}

void ini_set(Ini *ini, const char *section, const char *key, Str value) {
    IniItem *item = find(ini, section, key);
    if (item && item->value.len > 0 && str_eq(item->value, value)) return;
    if (!item) item = insert(ini, place_for(ini, section), (IniItem){section, key});

    Str old = item->text, unused, comment;
    old = take_row(&old);
    str_cut(&old, "=");
    read_value(old, &unused, &comment);
    // The comment moves above the entry, where any value can follow it. The blank line ends a
    // block.
    Str spelled = ini_spell(value);
    item->text = str_format("%.*s%s%s =%s\n%s", STR_ARG(comment), comment.len ? "\n" : "",
                            item->key, spelled.data, str_starts(spelled, "\n") ? "\n" : "");
    item->value = (Str){str_cstr(value), value.len};
}

void ini_remove(Ini *ini, const char *section, const char *key) {
    IniItem *item = find(ini, section, key);
    if (item) *item = (IniItem){item->section};
}
