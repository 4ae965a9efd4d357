// The help, made from the command table.
#pragma once

#include <stdio.h>

#include "cli/args.h"

void help_overview(FILE *out);
void help_command(const Command *command);
