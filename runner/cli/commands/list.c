#include "base/file.h"
#include "base/path.h"
#include "base/say.h"
#include "base/text.h"
#include "cli/commands.h"
#include "cli/select.h"
#include "report/table.h"
#include "workspace/cases.h"

static void add_row(Table *table, const Workspace *workspace, Modules variants) {
    const Module *first = variants.items;
    Words names = {0}, case_names = {0};
    vec_each(module, &variants) vec_push(&names, module->variant);
    Cases cases = cases_of(workspace, first);
    vec_each(input_case, &cases) {
        if (file_exists(input_case->path)) vec_push(&case_names, input_case->name);
    }
    if (case_names.len > 4) {
        const char *last = vec_last(&case_names),
                   *more = text_format("%td more", case_names.len - 3);
        case_names.len = 2;
        words_add(&case_names, more, last);
    }
    table_row(table, {puzzle_id_text(first->id), STYLE_BOLD}, {first->title},
              {words_join(names, ", ")}, {words_join(case_names, ", ")},
              {first->bundled ? "(bundled)" : path_shown(first->path), STYLE_DIM});
}

static int list(const Args *args) {
    Context context = select_context(args);
    const Catalogue *catalogue = &context.catalogue;
    Table table = {.headings = {"Puzzle", "~Title", "~Variants", "~Cases", "~Source"}};
    vec_each(module, &catalogue->modules) {
        bool first =
            module == catalogue->modules.items || puzzle_id_compare(module[-1].id, module->id) != 0;
        if (first && (!args_has(args, OPT_YEAR) || module->id.year == catalogue->year))
            add_row(&table, &context.workspace, modules_of(catalogue, module->id));
    }
    table_print(&table);

    if (table.rows.len == 0) say("There are no such days here: 'aoc new' starts one.");
    vec_each(module, &catalogue->modules) {
        if (module->conflict)
            say_warning("%s and %s both claim %s", path_shown(module->path),
                        path_shown(module->conflict), puzzle_id_text(module->id));
    }
    vec_each(file, &catalogue->passed_over)
        say_warning("passed over %s: %s", path_shown(file->path), file->reason);
    return EXIT_FINE;
}

const Command command_list = {
    .name = "list",
    .operands = "",
    .summary = "show the days that were found",
    .description = "Lists each puzzle with its variants and cases, and names any file that looks\n"
                   "like a day but was passed over.",
    .options =
        (const Option[]){{OPT_YEAR, "YEAR", "only the days of that year"}, OPTION_OFFLINE, {0}},
    .run = list,
};
