#include "workspace/pattern.h"

#include <ctype.h>
#include <strings.h>

#include "base/file.h"
#include "base/folder.h"
#include "base/path.h"
#include "base/text.h"
#include "model/puzzle_id.h"

// Matching takes longer by a factor of a name's length for each star in it.
enum { MOST_STARS = 3 };

static const char *const PLACEHOLDERS[] = {"year", "yy", "day", "dd", "part"};

// The name between the braces at the start of `text`, or nothing.
static Str placeholder_at(const char *text) {
    ptrdiff_t len = 0;
    while (*text == '{' && isalpha((unsigned char)text[len + 1])) len++;
    return len > 0 && text[len + 1] == '}' ? (Str){text + 1, len} : (Str){0};
}

const char *pattern_fault(const char *pattern, Words extra) {
    Words known = {0};
    words_add_array(&known, PLACEHOLDERS, AOC_COUNT(PLACEHOLDERS));
    words_extend(&known, extra);
    for (int stars = 0; *pattern; pattern++) {
        Str name = placeholder_at(pattern);
        if (name.len > 0 && !words_contain(known, str_cstr(name)))
            return text_format("{%.*s} is unknown here: write one of {%s}", STR_ARG(name),
                               words_join(known, "}, {"));
        stars = *pattern == '/' ? 0 : stars + (*pattern == '*');
        if (stars > MOST_STARS) return text_format("a name may have %d stars at most", MOST_STARS);
    }
    return NULL;
}

bool pattern_has_day(const char *pattern) {
    return str_contains(pattern, "{day}") || str_contains(pattern, "{dd}");
}

bool pattern_has_year(const char *pattern) {
    return str_contains(pattern, "{year}") || str_contains(pattern, "{yy}");
}

static bool settle(int *field, int value) {
    if (*field && *field != value) return false;
    *field = value;
    return true;
}

// Whether the text is a value of the placeholder, which is then stored.
static bool take_value(Str name, Str text, PatternFields *fields) {
    if (str_eq(name, "part")) {
        static const char *const names[] = {"1", "2", "a", "b", "one", "two", "01", "02"};
        for (int i = 0; i < AOC_COUNT(names); i++) {
            if (strcasecmp(names[i], str_cstr(text)) != 0) continue;
            fields->part_name = str_cstr(text);
            return settle(&fields->part, i % 2 + 1);
        }
        return false;
    }
    int value = 0;
    for (ptrdiff_t i = 0; i < text.len; i++) {
        if (!isdigit((unsigned char)text.data[i])) return false;
        value = value * 10 + text.data[i] - '0';
    }
    if (str_eq(name, "year")) return puzzle_id_year(text) && settle(&fields->year, value);
    if (str_eq(name, "yy"))
        return text.len == 2 && 2000 + value >= FIRST_YEAR && settle(&fields->year, 2000 + value);
    return (text.len == 2 || (text.len == 1 && str_eq(name, "day"))) && value >= 1 &&
           value <= LAST_DAY && settle(&fields->day, value);
}

// A star may not begin or end in the middle of a number, so that day{day}* finds day 12 in "day12".
static bool splits_number(const char *start, const char *at) {
    return at > start && isdigit((unsigned char)at[-1]) && isdigit((unsigned char)*at);
}

static bool match_from(const char *pattern, const char *start, const char *text,
                       PatternMatch *match) {
    Str name = placeholder_at(pattern);
    for (; *pattern != '*' && name.len == 0; name = placeholder_at(++pattern), text++) {
        if (*pattern != *text) return false;
        if (!*pattern) return true;
    }
    bool star = *pattern == '*';
    const char *rest = pattern + (star ? 1 : name.len + 2);
    if (star && splits_number(start, text)) return false;
    for (ptrdiff_t len = 0; star || len <= 4; len++) {
        PatternMatch tried = *match;
        bool fits = star ? !splits_number(start, text + len)
                         : len > 0 && take_value(name, (Str){text, len}, &tried.fields);
        if (fits && match_from(rest, start, text + len, &tried)) {
            *match = tried;
            if (star) match->starred = text_format("%.*s%s", (int)len, text, tried.starred);
            return true;
        }
        if (!text[len] || text[len] == '/') break;
    }
    return false;
}

bool pattern_match(const char *pattern, const char *text, PatternMatch *match) {
    PatternMatch tried = {text, match->fields, ""};
    if (!match_from(pattern, text, text, &tried)) return false;
    *match = tried;
    return true;
}

const char *pattern_fill(const char *pattern, PatternFields fields) {
    if (!strchr(pattern, '{')) return pattern;
    Str text = str_of(pattern);
    if (fields.year) {
        text = words_replace(text, "{year}", text_format("%d", fields.year));
        text = words_replace(text, "{yy}", text_format("%02d", fields.year % 100));
    }
    if (fields.day) {
        text = words_replace(text, "{day}", text_format("%d", fields.day));
        text = words_replace(text, "{dd}", text_format("%02d", fields.day));
    }
    if (fields.part)
        text = words_replace(text, "{part}",
                             fields.part_name ? fields.part_name : text_format("%d", fields.part));
    return text.data;
}

// The entries of the folders that fit one name of the pattern.
static PatternMatches descend(PatternMatches folders, const char *name, Words *searched) {
    PatternMatches found = {0};
    vec_each(folder, &folders) {
        if (searched) vec_push(searched, folder->path);
        if (!strpbrk(name, "{*")) {
            PatternMatch entry = *folder;
            entry.path = path_join(folder->path, name);
            if (file_exists(entry.path)) vec_push(&found, entry);
            continue;
        }
        Words entries = folder_list(folder->path, "");
        vec_each(path, &entries) {
            PatternMatch entry = *folder;
            if (!pattern_match(name, path_name(*path), &entry)) continue;
            entry.path = *path;
            if (*folder->starred)
                entry.starred = text_format("%s%s", folder->starred, entry.starred);
            vec_push(&found, entry);
        }
    }
    return found;
}

PatternMatches pattern_find(const char *root, const char *pattern, PatternFields known,
                            Words *searched) {
    PatternMatches found = {0};
    vec_push(&found, (PatternMatch){*pattern == '/' ? "/" : root, known, ""});
    for (Str rest = str_of(pattern); rest.len > 0;) {
        Str name = str_cut(&rest, "/");
        if (name.len > 0 && !str_eq(name, ".")) found = descend(found, str_cstr(name), searched);
    }
    return found;
}

const char *pattern_normalise(const char *path) {
    Words names = {0};
    for (Str rest = str_of(path); rest.len > 0;) {
        Str name = str_cut(&rest, "/");
        if (str_eq(name, "..") && names.len > 0 && !str_eq(vec_last(&names), ".."))
            names.len--;
        else if (name.len > 0 && !str_eq(name, "."))
            vec_push(&names, str_cstr(name));
    }
    return text_format("%s%s", *path == '/' ? "/" : "", words_join(names, "/"));
}
