// The .ini files that people edit: docs/files.md has the syntax. A file is kept as its lines, so
// that a rewrite changes only the entries that were set.
#pragma once

#include <aoc/str.h>
#include <aoc/vec.h>

#include "base/error.h"

// An entry, a heading, a comment or a blank line.
typedef struct {
    const char *section; // in lower case, and "" before the first heading
    const char *key;     // NULL if this is not an entry
    Str value;           // NUL-terminated
    Str text;            // as it stands in the file, with its newlines
    int64_t line;
} IniItem;

typedef struct {
    const char *path;
    Vec(IniItem) items;
} Ini;

// A missing file reads as an empty one.
bool ini_read(const char *path, Ini *ini, Error *error);
bool ini_parse(const char *path, Str text, Ini *ini, Error *error);

Str ini_text(const Ini *ini);
bool ini_write(const Ini *ini, Error *error);

// The entry with a key, whose case does not matter; or NULL.
const IniItem *ini_find(const Ini *ini, const char *section, const char *key);

// The value of that entry. If there is no entry, its `data` is NULL.
Str ini_get(const Ini *ini, const char *section, const char *key);

// Stores the entry's value in `*value`, which stays as it is if there is no entry. Fails with the
// line if the value is not an integer from `low` to `high`.
bool ini_get_int(const Ini *ini, const char *section, const char *key, int64_t low, int64_t high,
                 int64_t *value, Error *error);

// Changes an entry in place, or adds it at the end of its section. The value is quoted as needed,
// so that reading the file gives exactly the same bytes.
void ini_set(Ini *ini, const char *section, const char *key, Str value);
void ini_remove(Ini *ini, const char *section, const char *key);

// The text that stands for a value after the `=`, without the last newline.
Str ini_spell(Str value);
