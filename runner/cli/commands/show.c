#include <strings.h>

#include "base/file.h"
#include "base/say.h"
#include "base/terminal.h"
#include "base/units.h"
#include "cli/choose_case.h"
#include "cli/commands.h"
#include "cli/solve.h"
#include "cli/stop.h"
#include "exec/interpret.h"
#include "report/gif.h"
#include "report/player.h"

enum { USUAL_PIXELS = 640 };

static void check_destination(const Args *args, const char *output) {
    if (output) {
        // A slip such as `--output input.txt` must not cost the file.
        const char *suffix = strrchr(output, '.');
        if (!suffix || strcasecmp(suffix, ".gif") != 0)
            stop_usage("--output writes a GIF, so its name must end in .gif, not '%s'", output);
    } else if (args_has(args, "pixels")) {
        stop_usage("--pixels is the size of a GIF, so it needs --output FILE.gif");
    } else if (!terminal_is(stdout)) {
        stop_usage("standard output is not a terminal that can play an animation; "
                   "--output FILE.gif writes it to a file");
    }
}

static void shoot(const Context *context, const Module *module, Film *film) {
    SolveOptions options = solve_options(context, false);
    Case subject;
    Error error;
    if (!choose_case(context, module, &subject, &error)) stop(&error);
    Request request = solve_request(context, module, &subject, &options,
                                    solve_program(context, module, BUILD_FAST));
    request.task = TASK_SHOW;
    request.on_frame = film_add;
    request.context = film;
    Outcome outcome;
    if (!launch(&request, &outcome, &error)) stop(&error);

    if (!(outcome.features & DAY_SHOWS))
        stop_usage("%s%s has no animation: add .show to its AOC_DAY, as <aoc/show.h> describes",
                   args_has(context->args, "variant") ? "that variant of " : "",
                   puzzle_id_text(module->id));
    if (outcome.steps[1].state == STEP_DONE) return;
    interpret_failure(&request, &outcome, 1, subject.path, &error);
    stop(&error);
}

static void write_gif(Film *film, int pixels, const char *path) {
    Point size = film_fit(film, (Point){pixels, pixels});
    Str bytes;
    Error error;
    say_progress("encoding %s", path);
    if (!gif_encode(film, size, &bytes, &error) || !file_write(path, bytes, &error)) stop(&error);
    say("wrote %s: %s, %d × %d, %s", path, units_count(film->count, "frame"), size.x, size.y,
        units_bytes(bytes.len));
}

static int show(const Args *args) {
    const char *output = args_text(args, "output", NULL);
    int frames = (int)args_int(args, "frames", 1, FILM_FRAMES, FILM_FRAMES);
    int pixels = (int)args_int(args, "pixels", 1, GIF_MOST_PIXELS, USUAL_PIXELS);
    Context context = select_context(args);
    const Module *module = select_module(&context);
    const char *name = puzzle_id_text(module->id);
    check_destination(args, output);

    Film film = {0};
    shoot(&context, module, &film);
    if (!film_finish(&film, frames))
        stop(&(Error){EXIT_FAILED,
                      str_format("the .show of %s emitted no frame with a cell in it", name).data});
    Error error;
    if (output)
        write_gif(&film, pixels, output);
    else if (!player_play(&film, name, &error))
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
            {"output", "FILE.gif", "write a GIF in place of playing"},
            {"pixels", "N", "the most that the GIF is wide or high (640)"},
            {"frames", "N", "the most frames to keep (400)"},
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
