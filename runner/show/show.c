#include "show/show.h"

#include "base/file.h"
#include "base/say.h"
#include "base/text.h"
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
    if (!film_finish(film, options->most_frames))
        return error_set(error, EXIT_FAILED, "the .show of %s emitted no frame with a cell in it",
                         name);
    bool is_sampled = false;
    for (int i = 0; i < film->count; i++) is_sampled |= film->frames[i]->step > 1;
    if (is_sampled)
        say("a frame has more than %d cells, so only some of them are shown", FILM_CELLS);
    return true;
}

bool show_write_gif(Film *film, int pixels, const char *path, Error *error) {
    Point size = film_fit(film, (Point){pixels, pixels});
    Str bytes;
    say_progress("encoding %s", path);
    if (!gif_encode(film, size, &bytes, error) || !file_write(path, bytes, error)) return false;
    say("wrote %s: %s%s, %d × %d, %s", path,
        film->count < film->emitted ? text_format("%d of ", film->count) : "",
        units_count(film->emitted, "frame"), size.x, size.y, units_bytes(bytes.len));
    return true;
}
