// Prints the man page: a template, with the command table in place of @COMMANDS@.
#include <aoc/utf8.h>
#include <stdio.h>

#include "base/file.h"
#include "cli/commands.h"
#include "cli/stop.h"
#include "config.h"

// Left alone, roff would take a leading dot for a request, and typeset dashes and quotes.
static const char *escaped(const char *text) {
    StrBuf roff = {0};
    bool line_starts = true;
    for (Str rest = str_of(text); rest.len > 0;) {
        int32_t code = utf8_next(&rest);
        if (line_starts && code == '.') strbuf_add(&roff, "\\&");
        if (code == '-')
            strbuf_add(&roff, "\\-");
        else if (code == '\'')
            strbuf_add(&roff, "\\(aq");
        else if (code == '\\')
            strbuf_add(&roff, "\\e");
        else if (code > '~')
            strbuf_format(&roff, "\\[u%04X]", (unsigned)code);
        else
            strbuf_put(&roff, (char)code);
        line_starts = code == '\n';
    }
    return strbuf_str(&roff).data;
}

static void print_command(const Command *command) {
    printf(".SS aoc %s%s%s\n%s\n", command->name, *command->operands ? " " : "",
           escaped(command->operands), escaped(command->description));
    for (const Option *option = command->options; option && option->id; option++) {
        printf(".TP\n\\fB\\-\\-%s\\fR", escaped(option_name(option->id)));
        if (option->value) printf(" \\fI%s\\fR", escaped(option->value));
        printf("\n%s\n", escaped(option->help));
    }
}

int main(int argc, char **argv) {
    if (argc != 2) stop_usage("usage: manual TEMPLATE");
    Str rest;
    Error error;
    if (!file_read(argv[1], &rest, &error)) stop(&error);

    Str heading = str_cut(&rest, "@VERSION@"), introduction = str_cut(&rest, "@COMMANDS@\n");
    printf("%.*s%s%.*s", STR_ARG(heading), AOC_VERSION, STR_ARG(introduction));
    for (const Command *const *command = COMMANDS; *command; command++) print_command(*command);
    printf("%.*s", STR_ARG(rest));
    return fflush(stdout) == 0 ? EXIT_FINE : EXIT_FAILED;
}
