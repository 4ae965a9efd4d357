#include "cli/not_found.h"

#include <stdlib.h>

#include "base/file.h"
#include "base/path.h"
#include "base/say.h"
#include "base/text.h"
#include "cli/stop.h"
#include "workspace/pattern.h"

_Noreturn void not_found_puzzle(const Command *command, const char *operand) {
    Str rest = str_of(operand), year = str_slice(rest, 0, 4);
    if (puzzle_id_year(rest))
        stop_usage("%s is a year: name a day of it, as in %s/1%s", operand, operand,
                   args_option(command, "all") ? text_format(", or use --all --year %s", operand)
                                               : "");
    rest = str_slice(rest, 5, rest.len);
    if (puzzle_id_year(year) && operand[4] != '/' && puzzle_id_take_day(&rest) > 0)
        stop_usage("'%s' is not a puzzle; did you mean '%.4s/%s'?", operand, operand, operand + 5);
    if (language_of(operand) != LANGUAGE_OTHER) stop_usage("there is no file %s", operand);
    if (file_exists(operand))
        stop_usage("%s belongs to no day: a program in another language needs a path and a command "
                   "under [programs NAME] in aoc.ini",
                   operand);
    stop_usage("'%s' is not a puzzle: write a day from 1 to %d, YEAR/DAY from %d on, or a name",
               operand, LAST_DAY, FIRST_YEAR);
}

// The name that is spelled most like it; or the same day of another year, or the nearest day.
static const char *nearest_puzzle(const Catalogue *catalogue, PuzzleId id) {
    Words names = {0};
    const char *nearest = NULL;
    int least = INT32_MAX;
    vec_each(module, &catalogue->modules) {
        PuzzleId other = module->id;
        if (id.name && !other.name && str_contains(path_name(module->path), id.name))
            return puzzle_id_text(other);
        words_add(&names, other.name);
        int distance = other.day == id.day
                           ? 0
                           : abs(other.day - id.day) + LAST_DAY * abs(other.year - id.year);
        if (other.name || distance > least) continue;
        least = distance;
        nearest = puzzle_id_text(other);
    }
    return id.name ? words_nearest(names, id.name) : nearest;
}

static void mention_passed_over(const Catalogue *catalogue, PuzzleId id) {
    vec_each(file, &catalogue->passed_over) {
        const char *name = path_name(file->path), *digits = strpbrk(name, "0123456789");
        if (pattern_has_day(file->path) ||
            (id.name ? str_contains(name, id.name) : digits && strtol(digits, NULL, 10) == id.day))
            say_warning("passed over %s: %s", path_shown(file->path), file->reason);
    }
}

_Noreturn void not_found_module(const Workspace *workspace, const Catalogue *catalogue,
                                PuzzleId id) {
    mention_passed_over(catalogue, id);
    const char *text = puzzle_id_text(id), *nearest = nearest_puzzle(catalogue, id);
    stop_usage(
        "there is no module for %s%s (%s)", text,
        nearest ? text_format("; did you mean '%s'?", nearest) : "",
        workspace->root
            ? text_format("'aoc new %s' starts one, and 'aoc list' shows what there is", text)
            : "this folder is not in a workspace; 'aoc init' makes one");
}
