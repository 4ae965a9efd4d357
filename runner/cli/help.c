#include "cli/help.h"

#include <aoc/math.h>

#include "base/terminal.h"
#include "base/text.h"
#include "cli/commands.h"
#include "diagnose/advice.h"
#include "workspace/reference.h"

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
                 "day that was edited last. See also 'aoc COMMAND --help' and 'aoc --version'.\n"
                 "'aoc help NAME' explains a call of the toolkit, such as map_get, or lists a\n"
                 "family, such as map.\n");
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

static void print_signature(const ReferenceEntry *entry, Style style) {
    printf("%s%s%s\n", terminal_paint(stdout, style, entry->signature),
           *entry->remark ? "  // " : "", entry->remark);
}

// The constants of an enum share one declaration.
static bool repeats(Reference entries, const ReferenceEntry *entry) {
    return entry > entries.items && entry[-1].signature == entry->signature;
}

// A contract may speak of several calls, so all that share it are shown.
static void print_entry(const ReferenceEntry *wanted) {
    Reference all = reference_all();
    vec_each(entry, &all) {
        bool shares = *entry->contract && entry->contract == wanted->contract;
        if (entry->signature == wanted->signature || shares)
            if (!repeats(all, entry))
                print_signature(entry,
                                entry->signature == wanted->signature ? STYLE_BOLD : STYLE_PLAIN);
    }
    Str contract = str_of(wanted->contract);
    str_skip(&contract, str_format("%s: ", wanted->signature));
    str_each_line(line, contract) printf("%s%.*s\n", line.len ? "    " : "", STR_ARG(line));
    printf("\nIt comes with <%s>. See also 'aoc help %s'.\n", wanted->include, wanted->header);
}

static void print_family(const char *name, Reference family) {
    vec_each(entry, &family) {
        if (!str_eq(entry->header, name)) continue;
        printf("%s\n", entry->introduction);
        break;
    }
    vec_each(entry, &family) {
        if (!repeats(family, entry)) print_signature(entry, STYLE_PLAIN);
    }
    printf("\nThese come with <%s>. 'aoc help NAME' explains one.\n", vec_last(&family).include);
}

bool help_toolkit(const char *name) {
    const ReferenceEntry *entry = reference_find(str_of(name));
    Reference family = reference_family(str_of(name));
    if (!entry && family.len == 0) return false;
    if (commands_find(name)) heading(stdout, "In the toolkit:");
    if (entry)
        print_entry(entry);
    else
        print_family(name, family);
    return true;
}

Words help_topics(void) {
    Words topics = {0};
    for (const Command *const *command = COMMANDS; *command; command++)
        vec_push(&topics, (*command)->name);
    Reference all = reference_all();
    vec_each(entry, &all) words_add_once(&topics, entry->header);
    vec_each(entry, &all) words_add_once(&topics, entry->name);
    return topics;
}

const char *help_nearest(const char *name) {
    const char *hint = advice_for_name(str_of(name));
    if (!hint) hint = reference_hint(str_of(name));
    if (hint) return hint;
    Words topics = help_topics(), near = {0};
    words_add(&near, words_nearest(topics, name));
    vec_each(topic, &topics) {
        if (near.len < 6 && str_contains(*topic, text_format("_%s", name)))
            words_add_once(&near, *topic);
    }
    Reference all = reference_all();
    vec_each(entry, &all) {
        if (strlen(name) > 3 && strcasestr(entry->introduction, name))
            words_add_once(&near, entry->header);
    }
    if (near.len > 0) return text_format("; did you mean '%s'?", words_join(near, "', '"));
    vec_each(entry, &all) words_add_once(&near, entry->header);
    return text_format("; the toolkit's families are %s", words_join(near, ", "));
}
