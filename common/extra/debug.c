// A line is built outside the arena, so that printing changes nothing for the day, and is written
// at once, so that the lines of threads do not mix.
#include "aoc/debug.h"

#include <limits.h>
#include <stdlib.h>
#include <unistd.h>

// Removes the first of a macro's arguments from their text, splitting it as the preprocessor does.
static Str take_expression(const char **expressions) {
    const char *start = *expressions, *at = start;
    char quote = 0;
    for (int depth = 0; *at && (quote || depth > 0 || *at != ','); at++) {
        if (!quote) depth += (*at == '(') - (*at == ')');
        if (quote && *at == '\\')
            at++;
        else if (*at == quote)
            quote = 0;
        else if (!quote && (*at == '"' || *at == '\''))
            quote = *at;
    }
    *expressions = at + (*at == ',');
    return str_trim((Str){start, at - start});
}

// The runner compiles a day by its full path, which would fill half of every line.
static const char *from_here(const char *path) {
    char folder[PATH_MAX];
    Str rest = str_of(path);
    bool inside = getcwd(folder, sizeof folder) && str_skip(&rest, folder) && str_skip(&rest, "/");
    return inside ? rest.data : path;
}

void aoc_debug_start(AocDebugLine *line, const char *expressions, AocCaller caller) {
    *line = (AocDebugLine){.expressions = expressions, .separator = " "};
    line->out = open_memstream(&line->text, &line->len);
    if (!line->out) aoc_fail((AocFailure){.kind = AOC_EXHAUSTED}, "out of memory");
    fprintf(line->out, "%s:%d:", from_here(caller.file), caller.line);
}

void aoc_debug_add(AocDebugLine *line, const AocDebugArgument *argument) {
    Str expression = take_expression(&line->expressions);
    fputs(line->separator, line->out);
    fflush(line->out);
    size_t start = line->len;
    if (!str_starts(expression, "\"") || argument->form != AOC_DEBUG_ARRAY)
        fprintf(line->out, "%.*s = ", STR_ARG(expression));
    if (argument->at)
        aoc_debug_show(line->out, argument);
    else
        fputs("NULL", line->out);
    fflush(line->out);
    line->separator = memchr(line->text + start, '\n', line->len - start) ? "\n" : ", ";
}

void aoc_debug_end(AocDebugLine *line) {
    fputc('\n', line->out);
    fclose(line->out);
    fflush(stdout); // so that what the day printed before comes first
    fwrite(line->text, 1, line->len, stderr);
    free(line->text);
}
