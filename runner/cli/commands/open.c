#include <stdlib.h>

#include "base/path.h"
#include "base/process.h"
#include "base/system.h"
#include "base/terminal.h"
#include "base/text.h"
#include "cli/commands.h"
#include "cli/select.h"
#include "cli/stop.h"
#include "site/address.h"
#include "workspace/events.h"

// $BROWSER lists commands between colons, and the first that is installed is used. The address
// takes the place of %s, or else comes last.
static Words browser_command(const char *address) {
    const char *chosen = getenv("BROWSER");
    if (!chosen || !*chosen) chosen = text_format("wslview:%s", SYSTEM.opener); // the first for WSL
    for (Str rest = str_of(chosen); rest.len > 0;) {
        Str command = str_cut(&rest, ":");
        Words words = {0};
        if (path_of_program(str_cstr(command))) // a path may have spaces, as under /mnt/c
            vec_push(&words, str_cstr(command));
        else if (!words_split(command, &words) || !words.len || !path_of_program(words.items[0]))
            continue;
        vec_each(word, &words) *word = words_replace(str_of(*word), "%s", address).data;
        if (!str_contains(command, "%s")) vec_push(&words, address);
        return words;
    }
    return (Words){0};
}

static int open_puzzle(const Args *args) {
    Context context = select_context(args);
    PuzzleId id = select_first_puzzle(&context);
    Error error;
    if (!events_check_open(&context.workspace, id, &error) || !address_check(&error)) stop(&error);
    const char *address = address_of_puzzle(id);
    puts(terminal_line(str_of(address)));
    if (args_has(args, OPT_OFFLINE)) return EXIT_FINE;
    fflush(stdout);

    // A child would be ended along with aoc, so aoc becomes the browser instead.
    Process browser = {browser_command(address)};
    if (browser.argv.len == 0)
        stop(&(Error){EXIT_FAILED, "no browser was found: set BROWSER to the command of one"});
    process_replace(&browser, &error);
    stop(&error);
}

const Command command_open = {
    .name = "open",
    .operands = "[PUZZLE]",
    .most_operands = 1,
    .summary = "open a puzzle in the browser",
    .description = "Prints the address of the puzzle's page, and opens it with $BROWSER, or else\n"
                   "with the system's own opener. With --offline it only prints it.",
    .options = (const Option[]){OPTION_YEAR, OPTION_OFFLINE, {0}},
    .run = open_puzzle,
};
