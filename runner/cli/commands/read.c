#include <stdio.h>

#include "base/say.h"
#include "cli/commands.h"
#include "cli/pager.h"
#include "cli/puzzle_text.h"
#include "cli/stop.h"
#include "report/prose.h"
#include "site/address.h"

static Str as_markdown(const Page *page, int part, int year) {
    Error error;
    if (!address_check(&error)) stop(&error);
    return prose_markdown(page_prose(page, part), address_of_site(), year);
}

static int read_puzzle(const Args *args) {
    Context context = select_context(args);
    PuzzleId id = select_first_puzzle(&context);
    int part = (int)args_int(args, OPT_PART, 1, 2, 0);
    Page page = puzzle_text_page(&context, id);
    if (page.logged_out)
        say("This is the public page, which has only part 1: see 'aoc login'.");
    else if (page.part_count == 1 && !part && !page.is_fresh)
        say("This is the saved page. If you have solved part 1 elsewhere, add --refresh.");
    if (args_has(args, OPT_MARKDOWN))
        fputs(as_markdown(&page, part, id.year).data, stdout);
    else
        pager_show(puzzle_text_wrapped(&page, part));
    return EXIT_FINE;
}

const Command command_read = {
    .name = "read",
    .operands = "[PUZZLE]",
    .most_operands = 1,
    .summary = "show a puzzle's text",
    .description = "Shows the puzzle, through $PAGER if it is long. The page is saved, and is\n"
                   "fetched again only when it is known to have changed. Answers that it shows as\n"
                   "accepted are recorded for 'aoc test'.",
    .options =
        (const Option[]){
            OPTION_PART,
            {OPT_MARKDOWN, NULL, "print it as Markdown"},
            OPTION_REFRESH,
            OPTION_OFFLINE,
            OPTION_YEAR,
            {0},
        },
    .run = read_puzzle,
};
