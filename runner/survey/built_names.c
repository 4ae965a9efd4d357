#include "survey/steps.h"

#include "base/text.h"
#include "survey/match.h"
#include "survey/naming.h"
#include "workspace/source_text.h"

// Joins the pieces of "input/day" DAY ".txt", where the day's own file defines DAY as a string.
static const char *join_literals(const char *line, const Source *day) {
    Str macro[MATCH_GROUPS];
    const char *rest = match_text(line, "\" *[a-z_]|[a-z_0-9] +\"", NULL) ? day->code.data : NULL;
    while (match_next(&rest, "^ *# *define +([a-z_0-9]+) +\"([^\"]*)\" *$", macro)) {
        ptrdiff_t at = source_text_find(str_of(line), str_cstr(macro[1]));
        if (at < 0 || match_text(line, "^ *# *define +[a-z_0-9]+ +\"[^\"]*\" *$", NULL)) continue;
        Str before = str_trim_end((Str){line, at}),
            after = str_trim_start(str_of(line + at + macro[1].len));
        bool joins_before = str_ends(before, "\""), joins_after = str_skip(&after, "\"");
        if (joins_before || joins_after)
            line = text_format("%.*s%s%.*s%s%.*s", (int)before.len - joins_before, before.data,
                               joins_before ? "" : " \"", STR_ARG(macro[2]),
                               joins_after ? "" : "\"", STR_ARG(after));
    }
    return line;
}

// "day" + std::to_string(day) + ".txt" becomes "day%d.txt", and "in/" + day becomes "in/%s", day.
static const char *join_sums(const char *line) {
    Str found[MATCH_GROUPS];
    while (match_text(line, "\" *\\+ *((std::)?to_string *\\([a-z_]+\\)|[a-z_]+) *(\\+ *\"|[);,])",
                      found)) {
        const char *term = str_cstr(found[1]), *after = found[0].data + found[0].len;
        bool is_number = strchr(term, '(');
        if (is_number && !match_text(term, "day|year|\\((n|num|number|d)\\)", NULL)) break;
        Str rest = str_of(*found[3].data == '+' ? after : text_format("\"%s", after - 1));
        Str literal = str_cut(&rest, "\"");
        line = text_format("%.*s%s%.*s\"%s%.*s", (int)(found[0].data - line), line,
                           is_number ? "%d" : "%s", STR_ARG(literal),
                           is_number ? "" : text_format(", %s", term), STR_ARG(rest));
    }
    return line;
}

const char *built_names_join(const char *line, const Source *day) {
    return join_sums(join_literals(line, day));
}

static const char *fill_numbers(const char *name, PatternFields fields) {
    Str found[MATCH_GROUPS];
    while (match_text(name, "%(0?[0-9]|\\.2)?[hlz]*[diu]|\\{(:0>?2d?)?\\}", found)) {
        const char *before = str_cstr((Str){name, found[0].data - name}),
                   *after = found[0].data + found[0].len;
        bool is_year = strpbrk(after, "%{") && !match_text(before, "day[-_]?$", NULL);
        name = text_format(str_contains(found[0], "2") ? "%s%02d%s" : "%s%d%s", before,
                           is_year ? fields.year : fields.day, after);
    }
    return name;
}

// What a %s most likely stands for: a string such as "day06" in the day's own file, or else its
// number if the code speaks of a day. Returns NULL if there is neither.
static const char *text_for(const char *name, const char *after, const Source *day,
                            PatternFields fields) {
    Str found[MATCH_GROUPS];
    bool follows_day = match_text(name, "day[-_]?%s", NULL);
    for (const char *rest = day->code.data;
         match_next(&rest, "\"((day|d)?[-_]?)[0-9]{1,2}\"", found);) {
        const char *text = str_cstr(str_slice(found[0], 1, found[0].len - 1));
        if (!(follows_day && found[1].len) &&
            pattern_has_day(naming_generalise(text, fields, true)))
            return text;
    }
    bool is_day = follows_day || match_text(after, "^ *, *day(_?(str|num|number))? *[);,]", NULL);
    return is_day ? text_format("%d", fields.day) : NULL;
}

const char *built_names_fill(const char *literal, const char *after, const Source *day,
                             PatternFields fields) {
    Str name = str_of(literal);
    if (str_contains(words_replace(name, "\\\\", ""), "\\")) return NULL; // an escape such as \n
    ptrdiff_t at = str_find(name, "%s");
    const char *text = at < 0 ? NULL : text_for(literal, after, day, fields);
    if (text) name = str_format("%.*s%s%s", (int)at, literal, text, literal + at + 2);
    // A name from Windows, even C:\in\06.txt, is an ordinary relative name here.
    const char *filled = fill_numbers(words_replace(name, "\\\\", "\\").data, fields);
    return strpbrk(filled, "%{}*#") ? NULL : filled;
}
