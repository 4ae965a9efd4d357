// A command's description, and its command line. getopt_long() would accept abbreviations, which a
// later option can break, and would take a negative answer for an option.
#pragma once

#include "base/words.h"
#include "cli/options.h"

typedef struct {
    OptionId id;
    const char *value; // what to call its value in the help, or NULL for a flag
    const char *help;
} Option;

typedef struct Args Args;

typedef struct {
    const char *name;
    const char *operands;    // as in the usage line, or ""
    int most_operands;       // or -1 for any number
    const char *summary;     // a few words
    const char *description; // for its --help: lines of at most 78 columns, the last not ended
    const Option *options;   // ended by a zeroed one
    int (*run)(const Args *);
} Command;

typedef struct {
    OptionId id;
    const char *value;
} GivenOption;

struct Args {
    const Command *command;
    Words operands;
    Vec(GivenOption) options;
};

// These all stop with a usage error if the command line is wrong.

Args args_parse(const Command *command, Words words);

bool args_has(const Args *args, OptionId id);

// Every value of an option; and the last one, or a fallback.
Words args_all(const Args *args, OptionId id);
const char *args_text(const Args *args, OptionId id, const char *fallback);
int64_t args_int(const Args *args, OptionId id, int64_t low, int64_t high, int64_t fallback);
double args_real(const Args *args, OptionId id, double low, double high, double fallback);

// Refuses two options together.
void args_exclude(const Args *args, OptionId id, OptionId other);

// The option of a command with that name, or NULL.
const Option *args_option(const Command *command, const char *name);
