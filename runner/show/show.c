#include "show/show.h"

#include "base/file.h"
#include "base/say.h"
#include "base/units.h"
#include "exec/interpret.h"
#include "exec/launch.h"
#include "show/gif.h"
#include "solve/attempt.h"

bool show_record(const Workspace *workspace, const Build *build, const Case *input_case,
                 const ShowOptions *options, Film *film, Error *error) {
    const Module *module = &build->module;
    const char *name = puzzle_id_text(module->id);
    *film = (Film){0};
    Request request = attempt_request(workspace, build, input_case, &options->solve,
                                      (Task){TASK_SHOW, .show = {film_add, film}});
    Outcome outcome;
    if (!launch(&request, &outcome, error)) return false;
    if (!(outcome.features & DAY_SHOWS))
        return error_set(
            error, EXIT_USAGE,
            "%s%s has no animation: add .show to its AOC_DAY, as <aoc/show.h> describes",
            module->first_variant ? "that variant of " : "", name);
    if (outcome.steps[1].state != STEP_DONE) {
        interpret_failure(&request, &outcome, 1, input_case->path, error);
        return false;
    }
    return film_finish(film, options->most_frames) ||
           error_set(error, EXIT_FAILED, "the .show of %s emitted no frame with a cell in it",
                     name);
}

bool show_write_gif(Film *film, int pixels, const char *path, Error *error) {
    Point size = film_fit(film, (Point){pixels, pixels});
    Str bytes;
    say_progress("encoding %s", path);
    if (!gif_encode(film, size, &bytes, error) || !file_write(path, bytes, error)) return false;
    say("wrote %s: %s, %d × %d, %s", path, units_count(film->count, "frame"), size.x, size.y,
        units_bytes(bytes.len));
    return true;
}
