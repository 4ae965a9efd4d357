#include "cli/args.h"

#include <ctype.h>

#include "base/units.h"
#include "cli/stop.h"

const Option *args_option(const Command *command, const char *name) {
    for (const Option *option = command->options; option && option->id; option++)
        if (str_eq(option_name(option->id), name)) return option;
    return NULL;
}

_Noreturn static void refuse_option(const Command *command, const char *word, const char *name) {
    Words names = {0};
    const char *meant = NULL;
    for (const Option *option = command->options; option && option->id; option++) {
        vec_push(&names, option_name(option->id));
        if (!meant && str_starts(option_name(option->id), name)) meant = option_name(option->id);
    }
    vec_push(&names, "help");
    if (!meant) meant = words_nearest(names, name);
    if (meant) stop_usage("unknown option '%s'; did you mean '--%s'?", word, meant);
    stop_usage("unknown option '%s'; see 'aoc %s --help'", word, command->name);
}

static bool is_option(const char *word) {
    return word[0] == '-' && word[1] && !isdigit((unsigned char)word[1]);
}

// Reads the option at `*at`, and leaves `*at` at the last word that it took.
static GivenOption read_option(const Command *command, Words words, ptrdiff_t *at) {
    const char *word = words.items[*at];
    Str value = str_of(word + strspn(word, "-"));
    const char *name = str_cstr(str_cut(&value, "="));
    const Option *option = args_option(command, name);
    if (!option || strspn(word, "-") != 2) refuse_option(command, word, name);

    bool attached = strchr(word, '=');
    if (!option->value && attached) stop_usage("--%s takes no value", name);
    if (!option->value || attached) return (GivenOption){option->id, value.data};
    if (++*at == words.len || str_starts(words.items[*at], "--"))
        stop_usage("--%s needs a value: --%s %s", name, name, option->value);
    return (GivenOption){option->id, words.items[*at]};
}

Args args_parse(const Command *command, Words words) {
    Args args = {command};
    bool options_ended = false;
    for (ptrdiff_t at = 0; at < words.len; at++) {
        const char *word = words.items[at];
        if (options_ended || !is_option(word))
            vec_push(&args.operands, word);
        else if (str_eq(word, "--"))
            options_ended = true;
        else
            vec_push(&args.options, read_option(command, words, &at));
    }
    if (command->most_operands >= 0 && args.operands.len > command->most_operands)
        stop_usage("unexpected '%s'; usage: aoc %s %s", args.operands.items[command->most_operands],
                   command->name, command->operands);
    return args;
}

Words args_all(const Args *args, OptionId id) {
    Words values = {0};
    vec_each(option, &args->options) {
        if (option->id == id) vec_push(&values, option->value);
    }
    return values;
}

bool args_has(const Args *args, OptionId id) { return args_all(args, id).len > 0; }

const char *args_text(const Args *args, OptionId id, const char *fallback) {
    Words values = args_all(args, id);
    return values.len > 0 ? vec_last(&values) : fallback;
}

int64_t args_int(const Args *args, OptionId id, int64_t low, int64_t high, int64_t fallback) {
    const char *text = args_text(args, id, NULL);
    int64_t value = fallback;
    if (text && !(str_to_int(str_of(text), &value) && value >= low && value <= high))
        stop_usage("--%s must be a whole number from %lld to %lld, not '%s'", option_name(id),
                   (long long)low, (long long)high, text);
    return value;
}

double args_real(const Args *args, OptionId id, double low, double high, double fallback) {
    const char *text = args_text(args, id, NULL);
    double value = fallback;
    if (text && !(units_parse_real(text, &value) && value >= low && value <= high))
        stop_usage("--%s must be a number from %.10g to %.10g, not '%s'", option_name(id), low,
                   high, text);
    return value;
}

void args_exclude(const Args *args, OptionId id, OptionId other) {
    if (args_has(args, id) && args_has(args, other))
        stop_usage("--%s and --%s do not go together", option_name(id), option_name(other));
}
