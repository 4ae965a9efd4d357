#include "solve/generate.h"

#include <stdio.h>

#include "base/say.h"
#include "cli/commands.h"
#include "cli/solving.h"
#include "cli/stop.h"
#include "report/remarks.h"

static int generate(const Args *args) {
    Context context = select_context(args);
    Modules variants = select_puzzle_variants(&context).items[0];
    SolveOptions options = solving_options(&context);
    Generated input = {args_int(args, OPT_SEED, INT64_MIN, INT64_MAX, 1),
                       (int)args_int(args, OPT_SIZE, 1, INT32_MAX, 0)};
    Build generator;
    Error error;
    if (!generate_with_any(&context.workspace, variants, &options, &generator, &input, &error)) {
        if (generator.log) say("%s", generator.log);
        stop(&error);
    }
    remarks_say_warnings(input.warnings);
    say_clear_progress();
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
            {OPT_SEED, "N", "which input (1)"},
            {OPT_SIZE, "N", "how large, as the day understands it (full size)"},
            OPTION_PARAM,
            OPTION_OFFLINE,
            {0},
        },
    .run = generate,
};
