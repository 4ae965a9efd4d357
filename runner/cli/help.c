#include "cli/help.h"

#include "base/terminal.h"
#include "cli/commands.h"

static void heading(FILE *out, const char *text) {
    fprintf(out, "\n%s\n", terminal_paint(out, STYLE_BOLD, text));
}

void help_overview(FILE *out) {
    fprintf(out, "aoc builds, runs, checks, times and submits Advent of Code solutions in C.\n");
    heading(out, "Usage: aoc COMMAND [OPTION...]");
    heading(out, "Commands:");
    for (const Command *const *command = COMMANDS; *command; command++)
        fprintf(out, "  %-13s%s\n", (*command)->name, (*command)->summary);
    fprintf(out, "\nA puzzle is written 12, 2022/12 or flood; without one, most commands take the\n"
                 "day that was edited last. See also 'aoc COMMAND --help' and 'aoc --version'.\n");
}

void help_command(const Command *command) {
    const char *usage = str_format("Usage: aoc %s %s%s[OPTION...]", command->name,
                                   command->operands, *command->operands ? " " : "")
                            .data;
    printf("%s\n\n%s\n", terminal_paint(stdout, STYLE_BOLD, usage), command->description);
    heading(stdout, "Options:");
    for (const Option *option = command->options; option && option->name; option++)
        printf("  --%-19s%s\n",
               str_format("%s %s", option->name, option->value ? option->value : "").data,
               option->help);
    printf("  --%-19s%s\n", "help", "show this help");
}
