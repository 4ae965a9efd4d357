#include "cli/watch/read.h"

#include <signal.h>

#include "base/keyboard.h"
#include "base/process.h"
#include "cli/pager.h"
#include "cli/puzzle_text.h"
#include "cli/stop.h"

static int show_puzzle(const void *args) {
    signal(SIGINT, SIG_DFL);
    Context context = select_context(args);
    Page page = puzzle_text_page(&context, select_first_puzzle(&context));
    pager_show(puzzle_text_wrapped(&page, 0));
    return EXIT_FINE;
}

void watch_read_puzzle(const Args *args) {
    keyboard_restore();
    struct sigaction usual; // Ctrl-C is the pager's meanwhile
    sigaction(SIGINT, &(struct sigaction){.sa_handler = SIG_IGN}, &usual);
    Process reader = {.foreground = true};
    Error error;
    if (!process_fork(&reader, show_puzzle, args, &error)) stop(&error);
    process_wait(&reader);
    sigaction(SIGINT, &usual, NULL);
    keyboard_set(KEYBOARD_KEYS);
}
