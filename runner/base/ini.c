#include "base/ini.h"

#include <aoc/map.h>
#include <aoc/strbuf.h>
#include <ctype.h>
#include <strings.h>

#include "base/file.h"
#include "base/ini_value.h"
#include "base/words.h"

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
    if (text.len > 0) return ini_value_read(text, &item->value, &comment);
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
    if (!item || (str_to_int(item->value, value) && *value >= low && *value <= high)) return true;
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
    ini_value_read(old, &unused, &comment);
    // The comment moves above the entry, where any value can follow it. The blank line ends a
    // block.
    Str spelled = ini_value_spell(value);
    item->text = str_format("%.*s%s%s =%s\n%s", STR_ARG(comment), comment.len ? "\n" : "",
                            item->key, spelled.data, str_starts(spelled, "\n") ? "\n" : "");
    item->value = (Str){str_cstr(value), value.len};
}

void ini_remove(Ini *ini, const char *section, const char *key) {
    IniItem *item = find(ini, section, key);
    if (item) *item = (IniItem){item->section};
}
