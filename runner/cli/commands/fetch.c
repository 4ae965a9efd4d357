#include <stdio.h>

#include "base/path.h"
#include "base/say.h"
#include "cli/commands.h"
#include "cli/select.h"
#include "cli/stop.h"
#include "site/inputs.h"

static int fetch(const Args *args) {
    Context context = select_context(args);
    PuzzleId id = select_first_puzzle(&context);
    Error error;
    if (!site_fetch_input(&context.workspace, id, &error)) stop(&error);
    puts(path_shown(case_of_user(&context.workspace, id, OWN_CASE).path));
    return EXIT_FINE;
}

const Command command_fetch = {
    .name = "fetch",
    .operands = "[PUZZLE]",
    .most_operands = 1,
    .summary = "download your input",
    .description = "Saves your input of a puzzle, unless it is there already.",
    .options = (const Option[]){OPTION_YEAR, {0}},
    .run = fetch,
};
