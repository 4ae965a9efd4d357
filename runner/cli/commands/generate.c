#include <stdio.h>

#include "base/say.h"
#include "cli/commands.h"
#include "cli/generated.h"
#include "cli/stop.h"

static int generate(const Args *args) {
    Context context = select_context(args);
    PuzzleId id = select_puzzles(&context).items[0];
    SolveOptions options = solve_options(&context, false);
    Generated input = {args_int(args, "seed", INT64_MIN, INT64_MAX, 1),
                       (int)args_int(args, "size", 1, INT32_MAX, 0)};
    Error error;
    if (!generated_make(&context, id, &options, &input, &error)) stop(&error);
    say_nothing();
    fwrite(input.text.data, 1, (size_t)input.text.len, stdout);
    return EXIT_FINE;
}

const Command command_generate = {
    .name = "generate",
    .operands = "[PUZZLE]",
    .most_operands = 1,
    .summary = "print a random input",
    .description = "Prints an input from the day's .generate entry. The same seed and size always\n"
                   "give the same input.",
    .options =
        (const Option[]){
            OPTION_YEAR,
            {"seed", "N", "which input (1)"},
            {"size", "N", "how large, as the day understands it (full size)"},
            OPTION_PARAM,
            {0},
        },
    .run = generate,
};
