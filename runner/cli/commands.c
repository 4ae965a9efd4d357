#include "cli/commands.h"

#define LIST_COMMAND(name) &command_##name,
const Command *const COMMANDS[] = {EACH_COMMAND(LIST_COMMAND) NULL};

const Command *commands_find(const char *name) {
    for (const Command *const *command = COMMANDS; *command; command++)
        if (str_eq((*command)->name, name)) return *command;
    return NULL;
}
