#include "survey/match.h"

#include <aoc/fail.h>
#include <regex.h>

enum { MOST_REGEXES = 256 }; // far more than survey/ has

// Each expression is a string literal, so its address tells whether it has been compiled before.
static const regex_t *compiled(const char *regex) {
    static const char *sources[MOST_REGEXES];
    static regex_t regexes[MOST_REGEXES];
    int slot = 0;
    while (sources[slot] && sources[slot] != regex) slot++;
    AOC_ASSERT(slot < MOST_REGEXES - 1);
    if (!sources[slot]) {
        int failure = regcomp(&regexes[slot], regex, REG_EXTENDED | REG_ICASE | REG_NEWLINE);
        AOC_ASSERT(!failure);
    }
    sources[slot] = regex;
    return &regexes[slot];
}

bool match_text(const char *text, const char *regex, Str groups[MATCH_GROUPS]) {
    regmatch_t found[MATCH_GROUPS];
    if (!text || regexec(compiled(regex), text, groups ? MATCH_GROUPS : 0, found, 0) != 0)
        return false;
    for (int i = 0; groups && i < MATCH_GROUPS; i++)
        groups[i] = found[i].rm_so < 0
                        ? (Str){0}
                        : (Str){text + found[i].rm_so, found[i].rm_eo - found[i].rm_so};
    return true;
}

bool match_next(const char **rest, const char *regex, Str groups[MATCH_GROUPS]) {
    if (!match_text(*rest, regex, groups)) return false;
    *rest = groups[0].data + groups[0].len;
    return true;
}
