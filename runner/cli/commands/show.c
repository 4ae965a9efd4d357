#include "show/show.h"

#include <strings.h>

#include "base/terminal.h"
#include "cli/commands.h"
#include "cli/solving.h"
#include "cli/stop.h"
#include "report/remarks.h"
#include "show/gif.h"
#include "show/player.h"

enum { USUAL_PIXELS = 640 };

static void check_destination(const Args *args, const char *output) {
    if (output) {
        // A mistake such as `--output input.txt` must not cost the file.
        const char *suffix = strrchr(output, '.');
        if (!suffix || strcasecmp(suffix, ".gif") != 0)
            stop_usage("--output writes a GIF, so its name must end in .gif, not '%s'", output);
    } else if (args_has(args, OPT_PIXELS)) {
        stop_usage("--pixels is the size of a GIF, so it needs --output FILE.gif");
    } else if (!terminal_is(stdout)) {
        stop_usage("standard output is not a terminal that can play an animation; "
                   "--output FILE.gif writes it to a file");
    }
}

static int show(const Args *args) {
    const char *output = args_text(args, OPT_OUTPUT, NULL);
    int pixels = (int)args_int(args, OPT_PIXELS, 1, GIF_MOST_PIXELS, USUAL_PIXELS);
    Context context = select_context(args);
    ShowOptions options = {solving_options(&context),
                           (int)args_int(args, OPT_FRAMES, 1, FILM_FRAMES, FILM_FRAMES)};
    const Module *module = select_module(&context);
    check_destination(args, output);
    Case input_case = solving_case(&context, module);
    Build build = solving_build(&context, module, BUILD_FAST);
    remarks_say_warnings(build.warnings);

    Film film;
    Error error;
    if (!show_record(&context.workspace, &build, &input_case, &options, &film, &error) ||
        !(output ? show_write_gif(&film, pixels, output, &error)
                 : player_play(&film, puzzle_id_text(module->id), &error)))
        stop(&error);
    return EXIT_FINE;
}

const Command command_show = {
    .name = "show",
    .operands = "[PUZZLE]",
    .most_operands = 1,
    .summary = "animate a day, in the terminal or as a GIF",
    .description = "Plays the frames of the day's .show entry, fitted to the window. Space\n"
                   "pauses, left and right step, up and down change the speed, and q quits.\n"
                   "A long simulation is thinned evenly, and its last frame is always kept.",
    .options =
        (const Option[]){
            {OPT_OUTPUT, "FILE.gif", "write a GIF in place of playing"},
            {OPT_PIXELS, "N", "the most that the GIF is wide or high (640)"},
            {OPT_FRAMES, "N", "the most frames to keep (400)"},
            OPTION_YEAR,
            OPTION_INPUT,
            OPTION_CASE,
            OPTION_VARIANT,
            OPTION_PARAM,
            OPTION_TIMEOUT,
            OPTION_MEMORY,
            OPTION_OFFLINE,
            {0},
        },
    .run = show,
};
