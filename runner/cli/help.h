// The help, made from the command table and from the toolkit's headers.
#pragma once

#include <stdio.h>

#include "cli/args.h"

void help_overview(FILE *out);
void help_command(const Command *command);

// Explains a name of the toolkit, or lists a family. False if `name` is neither.
bool help_toolkit(const char *name);

// All that `aoc help` takes: commands, families and names.
Words help_topics(void);

// What to say after a name that is none of those.
const char *help_nearest(const char *name);
