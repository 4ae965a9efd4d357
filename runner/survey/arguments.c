#include "survey/steps.h"

#include "base/text.h"
#include "model/module.h"
#include "survey/match.h"
#include "workspace/source_text.h"

enum { MOST_ARGS = 4 };

// What the code around one argv[N] says that it is. `sure` is false if it may be a file's name.
static const char *meaning_of(const char *before, const char *after, bool *sure) {
    Str found[MATCH_GROUPS];
    *sure = true;
    if (match_text(before, "open *\\( *$", NULL)) return INPUT_MARK;
    if (match_text(after, "^ *(,|==) *\"(-*(p|part|pt)?[-_]?)[12]\"", found))
        return text_format("%.*s{part}", STR_ARG(found[2]));
    if (match_text(after, "^\\[0\\] *[=!]= *'[12]'", NULL)) return "{part}";
    if (match_text(before, "(part|day|year)[a-z_]* *(=|\\{)[^;]*$", found) &&
        !match_text(found[0].data, "file|path|input", NULL))
        return text_format("{%s}", found[1].len == 3              ? "day"
                                   : strchr("pP", *found[1].data) ? "part"
                                                                  : "year");
    if (match_text(before, "(ato[il]+|strtou?l+|stoi) *\\( *$", NULL))
        return match_text(after, "^[^;]*\\) *[=!]= *[12][^0-9]", NULL) ? "{part}" : NULL;
    if (match_text(before, "(cmp|strlen|strchr|strstr|scanf|printf|puts|perror) *\\([^;]*$",
                   NULL) ||
        match_text(after, "^ *(\\[|[=!]=)", NULL))
        return NULL;
    *sure = match_text(before, "(open|stream|file|path|name|read|load)[^;]*$", NULL) ||
            match_text(after, "^ *: *\"", NULL);
    return INPUT_MARK;
}

// Most people call it argv.
static const char *name_of_argv(SourceList code) {
    Str found[MATCH_GROUPS];
    vec_each(source, &code) {
        if (match_text(source_text_main((*source)->code).data,
                       "^main *\\([^,)]*,[^)]*[* ]([a-z_]+) *(\\[[^]]*\\])? *\\)", found))
            return str_cstr(found[1]);
    }
    return "argv";
}

// Fills in what the line says of argv[1] and on, and returns whether it has any of those.
static bool read_indexes(const char *line, const char *argv, bool needs_name,
                         const char *args[MOST_ARGS]) {
    bool indexed = false;
    Str found[MATCH_GROUPS];
    for (const char *rest = line; match_next(&rest, "([a-z_]+) *\\[ *([1-4]) *\\]", found);) {
        if (!str_eq(found[1], argv) && !str_eq(found[1], "argv")) continue;
        indexed = true;
        bool sure;
        const char **arg = &args[*found[2].data - '1'];
        const char *meaning = meaning_of(str_cstr((Str){line, found[0].data - line}), rest, &sure);
        if (meaning && (sure || needs_name) && (!*arg || str_eq(*arg, INPUT_MARK))) *arg = meaning;
    }
    return indexed;
}

Words arguments_guess(SourceList code, bool needs_name, bool chooses_day, bool *ignored) {
    Words words = {0};
    const char *args[MOST_ARGS] = {0}, *argv = name_of_argv(code);
    bool uses_args = false, indexed = false;
    vec_each(source, &code) {
        str_each_line(line, (*source)->code) {
            if (source_text_find(line, argv) < 0 && source_text_find(line, "argv") < 0 &&
                source_text_find(line, "argc") < 0)
                continue;
            uses_args |=
                !match_text(str_cstr(line), "main *\\([^)]*\\) *\\{? *$|\\(void\\) *arg", NULL);
            indexed |= read_indexes(str_cstr(line), argv, needs_name, args);
        }
    }
    // A main() for all days has to be told which one to run, and that usually comes first.
    if (chooses_day && uses_args &&
        (!args[0] || (str_eq(args[0], INPUT_MARK) && !str_eq(args[1], "{day}"))))
        args[0] = "{day}";
    for (int i = 0; i < MOST_ARGS && args[i] && !words_contain(words, args[i]); i++)
        vec_push(&words, args[i]);
    // The arguments are passed on to some function, and nothing else could bring the input.
    if (uses_args && needs_name && !indexed && !chooses_day) words_add(&words, INPUT_MARK);
    *ignored = !uses_args;
    return words;
}
