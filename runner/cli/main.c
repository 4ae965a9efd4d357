#include <fcntl.h>
#include <stdio.h>
#include <unistd.h>

#include "base/cleanup.h"
#include "base/say.h"
#include "base/text.h"
#include "cli/commands.h"
#include "cli/complete.h"
#include "cli/help.h"
#include "cli/stop.h"
#include "config.h"
#include "site/address.h"
#include "site/client.h"
#include "workspace/events.h"

// If stdin, stdout or stderr were closed, a file that we open would take its place.
static void open_standard_streams(void) {
    for (int fd = 0; fd <= STDERR_FILENO; fd++)
        if (fcntl(fd, F_GETFD) < 0) open("/dev/null", O_RDWR);
}

static const Command *command_named(const char *name) {
    const Command *found = commands_find(name);
    if (found) return found;

    Words names = {0};
    for (const Command *const *command = COMMANDS; *command; command++)
        vec_push(&names, (*command)->name);
    words_add(&names, "--help", "--version");
    const char *hint = words_hint(names, name);
    PuzzleId id;
    if (puzzle_id_parse(name, &id) && !id.name)
        hint = text_format("; did you mean 'aoc run %s'?", name);
    if (*name == '-' && !*hint) hint = "; an option goes after the command: see 'aoc --help'";
    stop_usage("unknown %s '%s'%s", *name == '-' ? "option" : "command", name,
               *hint ? hint : "; see 'aoc --help'");
}

static bool is_help(const char *word) { return str_eq(word, "--help") || str_eq(word, "-h"); }

// A name such as `debug` is both a command and a call.
static void help(Words words) {
    vec_each(word, &words) {
        if (is_help(*word) || str_eq(*word, "--offline")) continue;
        const Command *command = commands_find(*word);
        if (command) help_command(command);
        if (!help_toolkit(*word) && !command)
            stop_usage("there is no command or call '%s'%s", *word, help_nearest(*word));
        return;
    }
    help_overview(stdout);
}

static int dispatch(const char *first, Words rest) {
    if (str_eq(first, "--version")) {
        printf("aoc %s\n", AOC_VERSION);
    } else if (str_eq(first, "__complete")) {
        complete_print(rest);
    } else if (is_help(first) || str_eq(first, "help")) {
        help(rest);
    } else {
        const Command *command = command_named(first);
        ptrdiff_t at = 0;
        while (at < rest.len && !is_help(rest.items[at]) && !str_eq(rest.items[at], "--")) at++;
        if (at == rest.len || !is_help(rest.items[at])) {
            Args args = args_parse(command, rest);
            if (args_has(&args, OPT_OFFLINE)) site_go_offline();
            return command->run(&args);
        }
        help_command(command);
    }
    return EXIT_FINE;
}

int main(int argc, char **argv) {
    open_standard_streams();
    cleanup_start();
    int64_t test_time = address_test_number("AOC_NOW", -1);
    if (test_time >= 0) events_set_clock(test_time * 1000);
    if (argc < 2) {
        help_overview(stderr);
        return EXIT_USAGE;
    }
    int status = dispatch(argv[1], (Words){(const char **)argv + 2, argc - 2});
    say_clear_progress();
    Error error;
    if (fflush(stdout) == 0 && !ferror(stdout)) return status;
    error_fill_system(&error, "write", "the output");
    stop(&error);
}
