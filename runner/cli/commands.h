// The command table. Each command is defined in the file of its name in commands/.
#pragma once

#include "cli/args.h"

// In the order of the help.
// clang-format off
#define EACH_COMMAND(X) \
    X(run) \
    X(test) \
    X(bench) \
    X(watch) \
    X(debug) \
    X(profile) \
    X(generate) \
    X(show) \
    X(init) \
    X(new) \
    X(list) \
    X(login) \
    X(fetch) \
    X(read) \
    X(open) \
    X(examples) \
    X(submit) \
    X(stars) \
    X(leaderboard)
// clang-format on

#define DECLARE_COMMAND(name) extern const Command command_##name;
EACH_COMMAND(DECLARE_COMMAND)

// Ended by NULL.
extern const Command *const COMMANDS[];

// The command with that name, or NULL.
const Command *commands_find(const char *name);

// Options that several commands have.
// clang-format off
#define OPTION_ALL {OPT_ALL, NULL, "every day of the workspace, or of --year"}
#define OPTION_YEAR {OPT_YEAR, "YEAR", "the year that a bare day number means"}
#define OPTION_PART {OPT_PART, "1|2", "only that part"}
#define OPTION_INPUT {OPT_INPUT, "FILE", "use this file, or - for standard input"}
#define OPTION_CASE {OPT_CASE, "NAME", "use the case NAME.txt of the puzzle"}
#define OPTION_VARIANT {OPT_VARIANT, "NAME", "use that variant of the day"}
#define OPTION_PARAM {OPT_PARAM, "K=V", "set a parameter; may be repeated"}
#define OPTION_TIMEOUT {OPT_TIMEOUT, "SECONDS", "the time limit of each step; 0 for none"}
#define OPTION_MEMORY {OPT_MEMORY, "MIB", "the memory limit (half the machine's)"}
#define OPTION_SANITIZE {OPT_SANITIZE, NULL, "stop at memory errors, and take a second opinion"}
#define OPTION_CHECKS {OPT_CHECKS, NULL, "check for overflow and the like, even in a bundled day"}
#define OPTION_NO_CHECKS {OPT_NO_CHECKS, NULL, "run without those checks or a second opinion"}
#define OPTION_OFFLINE {OPT_OFFLINE, NULL, "never contact the site"}
#define OPTION_JSON {OPT_JSON, NULL, "print the results as JSON"}
// clang-format on
