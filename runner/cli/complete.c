#include "cli/complete.h"

#include "base/file.h"
#include "base/terminal.h"
#include "base/text.h"
#include "cli/commands.h"
#include "cli/help.h"
#include "cli/select.h"
#include "workspace/cases.h"
#include "workspace/events.h"

static void offer(const char *typed, const char *word, const char *remark) {
    if (str_starts(word, typed) && str_eq(word, terminal_line(str_of(word))))
        printf("%s\t%s\n", word, terminal_line(str_of(remark)));
}

static void offer_commands(const char *typed) {
    for (const Command *const *command = COMMANDS; *command; command++)
        offer(typed, (*command)->name, (*command)->summary);
    offer(typed, "help", "explain a command, or a call of the toolkit");
}

static void offer_topics(const char *typed) {
    Words topics = help_topics();
    vec_each(topic, &topics) offer(typed, *topic, NULL);
}

static void offer_options(const Command *command, const char *typed) {
    for (const Option *option = command ? command->options : NULL; option && option->id; option++)
        offer(typed, text_format("--%s", option_name(option->id)), option->help);
    offer(typed, "--help", "show the help");
    if (!command) offer(typed, "--version", "show the version");
}

static void offer_years(const char *typed) {
    for (int year = FIRST_YEAR; year <= events_latest_year(); year++)
        offer(typed, text_format("%d", year), NULL);
}

// A day of the current year is its number alone, unless a year is being typed.
static void offer_puzzles(const Args *args, const char *typed) {
    Catalogue catalogue = select_context(args).catalogue;
    vec_each(module, &catalogue.modules) {
        PuzzleId id = module->id;
        if (modules_of(&catalogue, id).items->variant != module->variant) continue;
        bool bare = id.year == catalogue.year && strlen(typed) <= 2;
        offer(typed, bare ? text_format("%d", id.day) : puzzle_id_text(id), module->title);
    }
}

static void offer_variants(const Args *args, const char *typed) {
    Context context = select_context(args);
    Modules variants = modules_of(&context.catalogue, select_first_puzzle(&context));
    vec_each(module, &variants) offer(typed, module->variant, NULL);
}

static void offer_cases(const Args *args, const char *typed) {
    Context context = select_context(args);
    Modules variants = modules_of(&context.catalogue, select_first_puzzle(&context));
    Cases cases = variants.len > 0 ? cases_of(&context.workspace, variants.items) : (Cases){0};
    vec_each(input_case, &cases) {
        if (file_exists(input_case->path)) offer(typed, input_case->name, NULL);
    }
}

static void offer_values(const Args *args, const Option *option, const char *typed) {
    if (str_starts(option->value, "FILE")) puts(":files");
    if (str_eq(option->value, "YEAR")) offer_years(typed);
    if (option->id == OPT_VARIANT) offer_variants(args, typed);
    if (option->id == OPT_CASE) offer_cases(args, typed);
    for (Str rest = str_of(option->value); strchr(option->value, '|') && rest.len > 0;)
        offer(typed, str_cstr(str_cut(&rest, "|")), NULL);
}

static void offer_operands(const Args *args, const char *typed) {
    const char *kind = args->command->operands;
    if (args->operands.len > 0 && !str_contains(kind, "...")) return;
    if (str_contains(kind, "PUZZLE")) offer_puzzles(args, typed);
    if (str_contains(kind, "YEAR")) offer_years(typed);
    if (str_contains(kind, "DIR")) puts(":folders");
}

// The option that a word names, if it takes a value.
static const Option *option_with_value(const Command *command, Str word) {
    if (!str_starts(word, "--")) return NULL;
    const Option *option = args_option(command, str_cstr(str_slice(word, 2, word.len)));
    return option && option->value ? option : NULL;
}

// A line that is wrong before the cursor stops with a usage error, which the scripts hide.
static void offer_arguments(const Command *command, Words before, const char *typed) {
    Str attached = str_of(typed);
    const Option *option =
        before.len > 0 ? option_with_value(command, str_of(vec_last(&before))) : NULL;
    if (option)
        before.len--;
    else if (strchr(typed, '=') && (option = option_with_value(command, str_cut(&attached, "="))))
        typed = str_cstr(attached);

    Args args = args_parse(command, before);
    if (option)
        offer_values(&args, option, typed);
    else if (*typed == '-')
        offer_options(command, typed);
    else
        offer_operands(&args, typed);
}

void complete_print(Words words) {
    if (words.len == 0) return;
    const char *first = words.items[0], *typed = vec_last(&words);
    if (words.len == 1 && *typed == '-')
        offer_options(NULL, typed);
    else if (words.len == 1)
        offer_commands(typed);
    else if (words.len == 2 && str_eq(first, "help"))
        offer_topics(typed);
    else if (commands_find(first))
        offer_arguments(commands_find(first), (Words){words.items + 1, words.len - 2}, typed);
}
