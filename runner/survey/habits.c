#include "survey/steps.h"

#include "survey/match.h"
#include "survey/naming.h"
#include "workspace/input.h"
#include "workspace/source_text.h"

// Whether a string literal, with that code before and after it on its line, names a file to read.
static bool names_input(const char *before, const char *name, const char *after) {
    if (match_text(before, "^ *# *include|ofstream|strstr|strcmp", NULL) ||
        match_text(after, "^ *, *([\"'][wa]|O_WR|O_CREAT)|^ *[+\"]", NULL) ||
        match_text(name, "^[./]*$|/$|^\\.[a-z]+$|^/dev/|^/proc/|^:|..:|:[^/\\]|:$|[<>]|  |^ ",
                   NULL))
        return false;
    if (match_text(before, "(open|open_s *\\([^,]*,|ifstream +[a-z_0-9]+|ifstream) *[({]? *$",
                   NULL))
        return true;
    if (strchr(name, ' ') && (match_text(before, "print|puts|perror|<<", NULL) ||
                              !match_text(name, "/|input|day", NULL)))
        return false;
    return match_text(name,
                      "\\.(txt|in|input|inp|dat|data|aoc)$|(^|/)(inputs?|data)/[^ ]+$|/input$",
                      NULL) ||
           (str_eq(name, "input") && match_text(before, "(file|path|read|load)", NULL));
}

static Words names_in(const Source *source, const Source *day, PatternFields fields) {
    Words names = {0};
    str_each_line(line, source->code) {
        if (!str_contains(line, "\"") && !str_contains(line, "'")) continue;
        const char *text = str_cstr(line);
        if (match_text(text, "\\.(txt|in)|input|open", NULL)) text = built_names_join(text, day);
        const char *rest = text;
        Str found[MATCH_GROUPS];
        while (match_next(&rest, "\"(([^\"\\]|\\\\.)*)\"|'([^'\\]*)'", found)) {
            const char *name = str_cstr(found[1].data ? found[1] : found[3]);
            if (!*name || !names_input(str_cstr((Str){text, found[0].data - text}), name, rest))
                continue;
            name = built_names_fill(name, rest, day, fields);
            words_add_once(&names, name);
        }
    }
    return names;
}

// How likely a name is to be that of the real input.
static int promise(const char *name, PatternFields fields) {
    return 4 * !input_name_is_example(name) + 2 * match_text(name, "input", NULL) +
           pattern_has_day(naming_generalise(name, fields, true));
}

static void find_names(SourceList code, PatternFields fields, Habits *habits) {
    Words names = {0};
    // A name in a shared header is only a default, for days that name no file themselves.
    for (ptrdiff_t i = 0; i < code.len && (i != 1 || names.len == 0); i++)
        words_extend(&names, names_in(code.items[i], code.items[0], fields));
    vec_each(name, &names) {
        if (**name == '/' || **name == '~')
            habits->absolute = *name;
        else if (!habits->input || promise(*name, fields) > promise(habits->input, fields))
            habits->input = *name;
    }
    vec_each(name, &names) {
        if (**name != '/' && !str_eq(*name, habits->input)) vec_push(&habits->files, *name);
    }
}

Habits habits_of(SourceList code, PatternFields fields, bool chooses_day) {
    static const char *const readers[] = {"stdin",        "scanf",    "getchar",          "cin",
                                          "STDIN_FILENO", "gets",     "getchar_unlocked", "STDIN",
                                          "Stdin",        "fileinput"};
    Habits habits = {0};
    vec_each(source, &code) {
        for (int i = 0; i < AOC_COUNT(readers); i++)
            habits.reads_stdin |= source_text_find((*source)->code, readers[i]) >= 0;
        habits.reads_stdin |= str_contains((*source)->code, "read(0");
    }
    find_names(code, fields, &habits);
    habits.args = arguments_guess(code, !habits.input && !habits.reads_stdin, chooses_day,
                                  &habits.ignores_args);
    if (chooses_day) habits.files = (Words){0}; // those are the other days' inputs
    return habits;
}
