#include "survey/steps.h"

#include <stdlib.h>

#include "base/path.h"

Catalogue days_discover(ProgramSections sections, int year) {
    Catalogue catalogue = {0};
    programs_discover(&(Workspace){.programs = sections}, year, &catalogue);
    return catalogue;
}

static int compare_days(const void *a, const void *b) {
    const SurveyedDay *first = a, *second = b;
    int order =
        (first->fields.year - second->fields.year) * 100 + first->fields.day - second->fields.day;
    return order ? order : strcmp(first->path, second->path);
}

// The library is read only if the day's own code does not show how the input arrives, since a
// library may offer several ways.
static void find_habits(SurveyedDay *day) {
    Needs needs = day->needs;
    Habits habits = day->habits = habits_of(needs.code, day->fields, needs.calls_all_days);
    if (habits.input || habits.reads_stdin || words_contain(habits.args, INPUT_MARK)) return;
    SourceList all = {0};
    vec_each(source, &needs.code) vec_push(&all, *source);
    vec_each(source, &needs.library) vec_push(&all, *source);
    day->habits = habits_of(all, day->fields, needs.calls_all_days);
}

SurveyedDays days_survey(const Tree *tree, ProgramSection general, int year) {
    SurveyedDays days = {0};
    Modules modules = days_discover((ProgramSections){&general, 1, 1}, year).modules;
    Words paths = {0};
    vec_each(module, &modules) {
        vec_each(program, &module->programs) {
            vec_push(&paths, path_within(tree->root, program->path));
            vec_push(&days, (SurveyedDay){vec_last(&paths), {module->id.year, module->id.day}});
        }
    }
    vec_each(day, &days) {
        day->padded = str_contains(general.values[KEY_PATH].items[0], "{dd}");
        const Source *source = tree_source(tree, day->path);
        if (source) {
            day->needs = needs_of(tree, source, paths);
        } else {
            Source script = {day->path, tree_text(tree, day->path)};
            vec_push(&day->needs.code, arena_copy(&script, 1));
        }
        find_habits(day);
    }
    if (days.len > 0) qsort(days.items, (size_t)days.len, sizeof *days.items, compare_days);
    return days;
}

ProgramSection days_section(const Tree *tree, const char *variant, Words paths) {
    return (ProgramSection){variant, .root = tree->root, .has[KEY_PATH] = true,
                            .values[KEY_PATH] = paths};
}
