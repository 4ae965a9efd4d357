#include "cli/select.h"

#include <stdlib.h>

#include "base/file.h"
#include "base/folder.h"
#include "base/path.h"
#include "base/text.h"
#include "cli/not_found.h"
#include "cli/stop.h"
#include "survey/survey.h"

static int year_option(const Args *args) {
    return (int)args_int(args, OPT_YEAR, FIRST_YEAR, LAST_YEAR, 0);
}

int select_chosen_year(const Args *args) {
    Str variable = str_of(getenv("AOC_YEAR"));
    if (args_has(args, OPT_YEAR) || variable.len == 0) return year_option(args);
    int year = puzzle_id_year(str_trim(variable));
    if (!year)
        stop_usage("AOC_YEAR must be a year from %d on, not '%s'", FIRST_YEAR, variable.data);
    return year;
}

static bool is_path(const char *operand) {
    return !puzzle_id_parse(operand, &(PuzzleId){0}) && file_exists(operand);
}

// The module whose file or folder an operand names, or NULL. A source that variants share names the
// first of them.
static const Module *module_at(const Catalogue *catalogue, const char *operand) {
    if (!is_path(operand)) return NULL;
    const char *path = path_resolved(operand);
    int64_t inode = file_stamp(path).inode; // quicker to compare than resolved paths
    const Module *inside = NULL;
    bool several_inside = false;
    vec_each(module, &catalogue->modules) {
        vec_each(source, &module->sources) {
            if (file_stamp(*source).inode == inode && str_eq(path_resolved(*source), path))
                return module;
            if (!path_within(path, *source)) continue;
            several_inside |= inside && puzzle_id_compare(inside->id, module->id) != 0;
            if (!inside) inside = module;
        }
    }
    return several_inside ? NULL : inside;
}

static void adopt_files(Context *context, int year) {
    vec_each(operand, &context->args->operands) {
        if (!is_path(*operand) || language_of(*operand) == LANGUAGE_OTHER ||
            module_at(&context->catalogue, *operand))
            continue;
        Error error;
        if (!survey_adopt_file(&context->workspace, path_resolved(*operand),
                               context->catalogue.year, &error))
            stop(&error);
        context->catalogue = modules_discover(&context->workspace, year);
    }
}

Context select_context(const Args *args) {
    Context context = {args};
    int year = select_chosen_year(args);
    Error error;
    if (!workspace_open(&context.workspace, &error)) stop(&error);
    args_exclude(args, OPT_CHECKS, OPT_NO_CHECKS);
    context.catalogue = modules_discover(&context.workspace, year);
    adopt_files(&context, year);
    vec_each(module, &context.catalogue.modules) {
        if (args_has(args, OPT_CHECKS)) module->checks = CHECKS_ON;
        if (args_has(args, OPT_NO_CHECKS)) module->checks = CHECKS_OFF;
    }
    return context;
}

PuzzleId select_puzzle(const Context *context, const char *operand) {
    PuzzleId id;
    if (operand) {
        const Module *named = module_at(&context->catalogue, operand);
        if (named) return named->id;
        if (!puzzle_id_parse(operand, &id)) not_found_puzzle(context->args->command, operand);
        if (!id.name && !id.year) id.year = context->catalogue.year;
        return id;
    }
    const Module *last = modules_last_edited(&context->catalogue, year_option(context->args));
    if (last) return last->id;
    stop_usage("name a puzzle, as in 'aoc %s 12': %s", context->args->command->name,
               context->workspace.root
                   ? "there is no day here yet ('aoc new' starts one)"
                   : "this folder is not in a workspace ('aoc init' makes one)");
}

PuzzleId select_first_puzzle(const Context *context) {
    Words operands = context->args->operands;
    return select_puzzle(context, operands.len > 0 ? operands.items[0] : NULL);
}

static Modules required_modules(const Context *context, PuzzleId id) {
    Modules modules = modules_of(&context->catalogue, id);
    if (modules.len > 0) return modules;
    not_found_module(&context->workspace, &context->catalogue, id);
}

static void add_once(PuzzleIds *ids, PuzzleId id) {
    vec_each(other, ids) {
        if (puzzle_id_compare(*other, id) == 0) return;
    }
    vec_push(ids, id);
}

static PuzzleIds all_puzzles(const Context *context) {
    if (context->args->operands.len > 0) stop_usage("name puzzles or give --all, not both");
    int year = year_option(context->args);
    PuzzleIds ids = {0};
    vec_each(module, &context->catalogue.modules) {
        bool own = !module->bundled || !context->workspace.root;
        if (own && (!year || module->id.year == year) &&
            select_variants(context, module->id).len > 0)
            add_once(&ids, module->id);
    }
    if (ids.len == 0)
        stop_usage("there are no days%s%s here; 'aoc list' shows what there is",
                   year ? text_format(" of %d", year) : "",
                   args_has(context->args, OPT_VARIANT) ? " with that variant" : "");
    return ids;
}

PuzzleIds select_puzzles(const Context *context) {
    if (args_has(context->args, OPT_ALL)) return all_puzzles(context);
    PuzzleIds ids = {0};
    vec_each(operand, &context->args->operands) add_once(&ids, select_puzzle(context, *operand));
    if (ids.len == 0) vec_push(&ids, select_puzzle(context, NULL));
    vec_each(id, &ids) required_modules(context, *id);
    return ids;
}

Modules select_variants(const Context *context, PuzzleId id) {
    Modules modules = required_modules(context, id);
    const char *wanted = args_text(context->args, OPT_VARIANT, NULL);
    vec_each(operand, &context->args->operands) {
        const Module *named = wanted ? NULL : module_at(&context->catalogue, *operand);
        if (named && puzzle_id_compare(named->id, id) == 0 && !folder_exists(*operand))
            wanted = named->variant;
    }
    if (!wanted) return modules;
    Words names = {0};
    vec_each(module, &modules) {
        if (str_eq(module->variant, wanted)) return (Modules){module, 1, 1};
        vec_push(&names, module->variant);
    }
    if (args_has(context->args, OPT_ALL)) return (Modules){0};
    stop_usage("%s has no variant '%s' (it has %s)%s", puzzle_id_text(id), wanted,
               words_join(names, ", "), words_hint(names, wanted));
}

Puzzles select_puzzle_variants(const Context *context) {
    PuzzleIds ids = select_puzzles(context);
    Puzzles puzzles = {0};
    vec_each(id, &ids) vec_push(&puzzles, select_variants(context, *id));
    return puzzles;
}

const Module *select_module(const Context *context) {
    return select_variants(context, select_puzzles(context).items[0]).items;
}
