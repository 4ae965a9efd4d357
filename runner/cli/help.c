#include "cli/help.h"

#include <aoc/math.h>

#include "base/terminal.h"
#include "base/text.h"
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

static Str spelling_of(const Option *option) {
    return option->value ? str_format("%s %s", option_name(option->id), option->value)
                         : str_of(option_name(option->id));
}

void help_command(const Command *command) {
    const char *usage = text_format("Usage: aoc %s %s%s[OPTION...]", command->name,
                                    command->operands, *command->operands ? " " : "");
    printf("%s\n\n%s\n", terminal_paint(stdout, STYLE_BOLD, usage), command->description);
    heading(stdout, "Options:");
    int width = (int)strlen("help");
    for (const Option *option = command->options; option && option->id; option++)
        width = math_max(width, (int)spelling_of(option).len);
    for (const Option *option = command->options; option && option->id; option++)
        printf("  --%-*s  %s\n", width, spelling_of(option).data, option->help);
    printf("  --%-*s  %s\n", width, "help", "show this help");
}
