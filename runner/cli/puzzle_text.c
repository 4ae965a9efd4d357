#include "cli/puzzle_text.h"

#include "base/terminal.h"
#include "cli/stop.h"
#include "report/prose.h"

// Longer lines are hard to read.
enum { WIDEST = 100 };

Page puzzle_text_page(const Context *context, PuzzleId id) {
    const Args *args = context->args;
    args_exclude(args, OPT_OFFLINE, OPT_REFRESH);
    bool wants_second = args_int(args, OPT_PART, 1, 2, 0) == 2;
    Freshness freshness = args_has(args, OPT_OFFLINE)   ? PAGE_SAVED
                          : args_has(args, OPT_REFRESH) ? PAGE_FRESH
                          : wants_second                ? PAGE_WITH_PART_TWO
                                                        : PAGE_CURRENT;
    Page page;
    Error error;
    if (!puzzle_page_load(&context->workspace, id, freshness, &page, &error)) stop(&error);
    if (!wants_second || page.part_count == 2) return page;
    error_fill(&error, EXIT_FAILED, NULL, 0, "part 2 of %s appears once %s", puzzle_id_text(id),
               page.logged_out ? "you are logged in ('aoc login') and have solved part 1"
                               : "you have solved part 1");
    stop(&error);
}

Str puzzle_text_wrapped(const Page *page, int part) {
    int columns = terminal_size(stdout).columns;
    return prose_wrap(page_prose(page, part), columns < WIDEST ? columns : WIDEST,
                      terminal_has_colour(stdout));
}
