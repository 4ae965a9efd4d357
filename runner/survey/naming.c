#include "survey/naming.h"

#include <aoc/strbuf.h>
#include <stdlib.h>

#include "base/text.h"
#include "model/puzzle_id.h"
#include "survey/match.h"

enum { CENTURY = 2000, YEARS = 100 };

typedef struct {
    const char *start;
    int len, value;
    const char *before; // the text that precedes it
} Number;

typedef Vec(Number) Numbers;

static bool is_year(Number number) {
    return number.len == 4 && number.value >= FIRST_YEAR && number.value < CENTURY + YEARS;
}

// 202206 counts as a year and a day.
static Numbers numbers_in(const char *text) {
    Numbers numbers = {0};
    for (const char *at = text; *(at += strcspn(at, "0123456789"));) {
        int len = (int)strspn(at, "0123456789");
        if (len == 6 && str_starts(at, "20")) len = 4;
        int value = len <= 4 ? (int)strtol(str_cstr((Str){at, len}), NULL, 10) : -1;
        vec_push(&numbers, (Number){at, len, value, str_cstr((Str){text, at - text})});
        at += len;
    }
    return numbers;
}

static bool follows_day(Number number) { return match_text(number.before, "day[-_ ]?$", NULL); }

static bool follows_part(Number number) {
    return match_text(number.before, "(part|[^a-z]pt?)[-_ ]?$", NULL);
}

static bool is_short_year(Number number) {
    return number.len == 2 && CENTURY + number.value >= FIRST_YEAR &&
           match_text(number.before, "(aoc|advent|code|year|(^|/)y)[-_ ]?$", NULL);
}

static const char *placeholder_for(Number number, PatternFields fields, bool padded) {
    if (number.len == 4) return number.value == fields.year ? "{year}" : NULL;
    if (is_short_year(number) && CENTURY + number.value == fields.year) return "{yy}";
    if (number.len > 2 || !fields.day || number.value != fields.day) return NULL;
    return number.len == 2 && (padded || number.value < 10) ? "{dd}" : "{day}";
}

// If `day` is not NULL, another single digit of the same value is left as it is: it may be a part.
static const char *replace_numbers(const char *text, PatternFields fields, bool padded,
                                   const Number *day) {
    StrBuf pattern = {0};
    Numbers numbers = numbers_in(text);
    vec_each(number, &numbers) {
        bool is_day = day && number->start == day->start;
        const char *placeholder =
            placeholder_for(*number, is_day ? (PatternFields){.day = fields.day} : fields, padded);
        bool may_be_part =
            day ? !is_day && number->value <= 2 && number->len == 1 && !follows_day(*number)
                : number->value <= 2 && follows_part(*number);
        if (!placeholder || may_be_part) continue;
        strbuf_format(&pattern, "%.*s%s", (int)(number->start - text), text, placeholder);
        text = number->start + number->len;
    }
    strbuf_add(&pattern, text);
    return strbuf_str(&pattern).data;
}

const char *naming_generalise(const char *text, PatternFields fields, bool padded) {
    return replace_numbers(text, fields, padded, NULL);
}

static const char *replace_span(const char *text, Str span, const char *by) {
    return text_format("%.*s%s%s", (int)(span.data - text), text, by, span.data + span.len);
}

// Returns NULL if the pattern names no part. The last group of each expression is the part.
static const char *with_part(const char *pattern) {
    Str found[MATCH_GROUPS];
    bool named =
        match_text(pattern, "(part|[^a-z]pt?|^p|star)[-_ ]?(0?[12]|[ab]|one|two)[-_ ./]", found) ||
        match_text(pattern, "(\\{d[ady]+\\})[-_ .]?([12ab])(\\.[a-z]+$|/)", found) ||
        match_text(pattern, "(\\{d[ady]+\\}.*/)([12ab]|one|two)\\.[a-z]+$", found) ||
        match_text(pattern, "(\\{d[ady]+\\}.*/[a-z]+)[-_]?([12])\\.[a-z]+$", found) ||
        match_text(pattern, "(\\{d[ady]+\\}.*)[-_]([12ab])\\.[a-z]+$", found);
    return named ? replace_span(pattern, found[2], "{part}") : NULL;
}

// A star in place of the title after the day's number, in each name that has one.
static const char *with_starred_title(const char *pattern) {
    Str found[MATCH_GROUPS];
    for (int name = 0; name < 2; name++) {
        if (match_text(pattern, "\\{d[ady]+\\}([^/{*]+)(part[-_ ]?\\{part\\})", found) ||
            match_text(pattern, "\\{d[ady]+\\}([^/{*]+)(/|\\.[a-z]+$)", found))
            pattern = replace_span(pattern, found[1], "*");
    }
    return pattern;
}

// A star in place of the file's name, if the folder tells the day.
static const char *with_starred_name(const char *pattern) {
    Str found[MATCH_GROUPS];
    return match_text(pattern, "\\{d[ady]+\\}.*/([^/{*]+)\\.[a-z]+$", found)
               ? replace_span(pattern, found[1], "*")
               : pattern;
}

static void add_naming(Namings *namings, Naming naming) {
    vec_each(known, namings) {
        if (str_eq(known->pattern, naming.pattern)) return;
    }
    vec_push(namings, naming);
}

Namings naming_guess(const char *path) {
    Namings namings = {0};
    Numbers numbers = strpbrk(path, "{*#") ? (Numbers){0} : numbers_in(path);
    vec_each(day, &numbers) {
        if (day->len > 2 || day->value < 1 || day->value > LAST_DAY) continue;
        PatternFields fields = {.day = day->value};
        vec_each(other, &numbers) {
            if (is_year(*other)) fields.year = other->value;
            if (other != day && !fields.year && is_short_year(*other))
                fields.year = CENTURY + other->value;
        }
        const char *pattern = replace_numbers(path, fields, true, day),
                   *parted = with_part(pattern);
        if (parted) pattern = parted;
        bool says_day =
            follows_day(*day) || match_text(day->before, "(^|/|20[0-9][0-9][-_]?)d?$", NULL);
        const char *titled = with_starred_title(pattern);
        const char *forms[] = {pattern, titled, with_starred_name(pattern),
                               with_starred_name(titled)};
        for (int i = 0; i < AOC_COUNT(forms); i++)
            add_naming(&namings, (Naming){forms[i], says_day});
    }
    return namings;
}

bool naming_has_part(const char *path) {
    Namings namings = naming_guess(path);
    return namings.len > 0 && str_contains(namings.items[0].pattern, "{part}");
}

bool naming_is_not_solution(const char *path) {
    return match_text(path, "(^|[^a-z])(tests?|bench(marks?)?|templates?|skel(eton)?)([^a-z]|$)",
                      NULL);
}

int naming_year(const char *text) {
    int counts[YEARS] = {0}, best = 0;
    Str found[MATCH_GROUPS];
    // The year of a copyright line may be any, so only one beside the event's name counts.
    while (match_next(
        &text, "(advent[-_ ]?of[-_ ]?(code|c)|aoc|advent)[^0-9\n]{0,12}(20)?([1-9][0-9])([^0-9]|$)",
        found)) {
        int year = (int)strtol(found[4].data, NULL, 10);
        bool plausible = found[3].len > 0 || found[4].data - (found[1].data + found[1].len) <= 1;
        if (plausible && CENTURY + year >= FIRST_YEAR && ++counts[year] > counts[best]) best = year;
    }
    return best ? CENTURY + best : 0;
}
