#include "survey/steps.h"

#include "base/file.h"
#include "base/path.h"
#include "base/text.h"
#include "model/module.h"
#include "survey/naming.h"
#include "workspace/input.h"

static void add(ProgramSection *section, ProgramKey key, const char *word) {
    section->has[key] = true;
    words_add_once(&section->values[key], word);
}

// The section of a year, or of a day if that is not 0.
static ProgramSection *section_of(ProgramSections *sections, int year, int day) {
    vec_each(section, sections) {
        if (section->year == year && section->day == day) return section;
    }
    vec_push(sections,
             (ProgramSection){sections->items->variant, year, day, sections->items->root});
    return &vec_last(sections);
}

static ProgramSection *own_section(ProgramSections *sections, const SurveyedDay *day) {
    return section_of(sections, day->fields.year, day->fields.day);
}

// Only the folders that a path shares with the day's are the day's own: util2022/ may serve all.
static const char *generalise_path(const char *path, const SurveyedDay *day) {
    const char *rest = path;
    for (int folders = tree_nearness(text_format("%s/", path), day->path); folders > 0; folders--)
        rest += strcspn(rest + 1, "/") + 1;
    const char *shared = str_cstr((Str){path, rest - path});
    const char *pattern = naming_generalise(shared, day->fields, day->padded);
    // The day's folder may have a title after its number.
    if (pattern_has_day(pattern) && !str_ends(pattern, "}") &&
        !str_contains(strrchr(pattern, '}'), "/"))
        pattern = text_format("%.*s*", (int)(strrchr(pattern, '}') + 1 - pattern), pattern);
    return text_format("%s%s", pattern, rest);
}

// "utils/*.c" serves for a folder that holds no program.
static const char *source_pattern(const Tree *tree, const Source *source, const SurveyedDay *day) {
    const char *folder = path_parent(source->path), *suffix = strrchr(source->path, '.');
    const char *general = generalise_path(folder, day);
    bool all_serve = !str_eq(folder, ".");
    vec_each(other, &tree->sources) {
        if (!pattern_has_day(general) && str_eq(path_parent((*other)->path), folder))
            all_serve &= !(*other)->has_main && !str_eq((*other)->path, day->path);
    }
    return all_serve ? text_format("%s/*%s", general, suffix) : generalise_path(source->path, day);
}

static void add_building(const Tree *tree, const SurveyedDay *day, ProgramSections *sections) {
    ProgramSection *general = sections->items;
    vec_each(source, &day->needs.library)
        add(general, KEY_SOURCES, source_pattern(tree, *source, day));
    vec_each(folder, &day->needs.include) add(general, KEY_INCLUDE, generalise_path(*folder, day));
    vec_each(path, &general->values[KEY_PATH]) {
        Str all = words_replace(words_replace(str_of(*path), "{dd}", "*"), "{day}", "*");
        all = words_replace(words_replace(all, "{part}", "*"), "**", "*");
        if (day->needs.calls_all_days) add(general, KEY_SOURCES, all.data);
    }
    vec_each(flag, &day->needs.libs) add(own_section(sections, day), KEY_LIBS, *flag);
}

static bool gives(const char *pattern, const SurveyedDay *day, const char *name) {
    return name && str_eq(pattern_fill(pattern, day->fields), name);
}

static int count_users(const char *pattern, SurveyedDays days) {
    int users = 0;
    vec_each(day, &days) users += gives(pattern, day, day->habits.input);
    return users;
}

// The form of a name that serves the most days: "input1.txt" may or may not name day 1.
static const char *best_pattern(const SurveyedDay *day, SurveyedDays days, int *users) {
    const char *name = day->habits.input, *best = NULL;
    const char *forms[] = {naming_generalise(name, day->fields, true),
                           naming_generalise(name, day->fields, false), name};
    for (int i = 0; i < AOC_COUNT(forms); i++) {
        int count = count_users(forms[i], days);
        if (best && count <= *users) continue;
        *users = count;
        best = forms[i];
    }
    return best;
}

static void add_inputs(const Tree *tree, SurveyedDays days, ProgramSections *sections) {
    bool some_unnamed = false;
    vec_each(day, &days) {
        some_unnamed |= !day->habits.input;
        if (!day->habits.input) continue;
        int users = 0, same_day = 0;
        const char *pattern = best_pattern(day, days, &users);
        vec_each(other, &days)
            same_day +=
                other->fields.year == day->fields.year && other->fields.day == day->fields.day;
        // A day that was left opening the example must not take that name from the others.
        bool common = input_name_is_example(pattern) ? users == days.len
                                                     : users > same_day || same_day == days.len;
        if (common) add(sections->items, KEY_INPUT, pattern);
    }
    const char *old =
        some_unnamed ? old_inputs_find(tree, sections->items->values[KEY_PATH]) : NULL;
    if (old) add(sections->items, KEY_INPUT, old);
    vec_each(day, &days) {
        bool served = !day->habits.input;
        vec_each(name, &sections->items->values[KEY_INPUT])
            served |= gives(*name, day, day->habits.input);
        if (served) continue;
        vec_each(other, &days) {
            if (other->fields.year == day->fields.year && other->fields.day == day->fields.day)
                add(own_section(sections, day), KEY_INPUT, other->habits.input);
        }
    }
}

static void add_files(const Tree *tree, const SurveyedDay *day, ProgramSection *general) {
    vec_each(name, &day->habits.files) {
        bool exists = false;
        for (const char *folder = day->path; !exists && !str_eq(folder, ".");) {
            folder = path_parent(folder);
            exists = file_exists(path_join(tree->root, path_join(folder, *name)));
        }
        bool served = false;
        vec_each(known, &general->values[KEY_FILES]) served |= gives(*known, day, *name);
        if (exists && !served) add(general, KEY_FILES, naming_generalise(*name, day->fields, true));
    }
}

static bool accepts(const SurveyedDay *day, Words args) {
    const char *joined = words_join(args, " ");
    return str_eq(joined, words_join(day->habits.args, " ")) ||
           (day->habits.ignores_args && !str_contains(joined, "{part}"));
}

// The arguments that suit the most days of a year, or of all years for 0. On a tie `usual` stays.
static Words commonest_args(SurveyedDays days, int year, Words usual) {
    int most = -1;
    for (ptrdiff_t i = -1; i < days.len; i++) {
        Words args = i < 0 ? usual : days.items[i].habits.args;
        if (i > 0 && accepts(&days.items[i - 1], args) && !days.items[i - 1].habits.ignores_args)
            continue;
        int count = 0;
        vec_each(day, &days) count += (!year || day->fields.year == year) && accepts(day, args);
        if (count <= most) continue;
        most = count;
        usual = args;
    }
    return usual;
}

static void set_args(ProgramSection *section, Words args) {
    section->has[KEY_ARGS] = true;
    section->values[KEY_ARGS] = args;
}

static void add_args(SurveyedDays days, ProgramSections *sections) {
    Words general = commonest_args(days, 0, (Words){0}), of_year = general;
    if (general.len > 0) set_args(sections->items, general);
    vec_each(day, &days) {
        int year = day->fields.year;
        if (day == days.items || day[-1].fields.year != year) {
            of_year = commonest_args(days, year, general);
            if (!str_eq(words_join(of_year, " "), words_join(general, " ")))
                set_args(section_of(sections, year, 0), of_year);
        }
        if (!accepts(day, of_year)) set_args(own_section(sections, day), day->habits.args);
    }
}

ProgramSections settings_for(const Tree *tree, ProgramSection general, SurveyedDays days) {
    ProgramSections sections = {0};
    vec_push(&sections, general);
    add_inputs(tree, days, &sections);
    add_args(days, &sections);
    vec_each(day, &days) {
        add_files(tree, day, sections.items);
        add_building(tree, day, &sections);
    }
    return sections;
}
