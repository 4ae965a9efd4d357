#include "workspace/catalogue.h"

#include <ctype.h>

#include "base/folder.h"
#include "base/path.h"
#include "base/text.h"

// Splits NAME.c or NAME.VARIANT.c into its stem, which is returned, and its variant.
static Str split_variant(const char *path, const char **variant) {
    Str stem = str_of(path_name(path));
    stem.len -= 2;
    ptrdiff_t dot = stem.len - 1;
    while (dot > 0 && stem.data[dot] != '.') dot--;
    Str suffix = str_slice(stem, dot + 1, stem.len);
    bool named = dot > 0 && puzzle_id_is_name(suffix);
    *variant = named ? str_cstr(suffix) : DEFAULT_VARIANT;
    return named ? str_slice(stem, 0, dot) : stem;
}

static const char *title_from(Str words) {
    char *title = str_cstr(words);
    for (char *c = title; (c = strpbrk(c, "-_"));) *c = ' ';
    title = str_cstr(str_trim(str_of(title)));
    *title = (char)toupper((unsigned char)*title);
    return title;
}

// Fills in the puzzle and the title from a stem. Returns why it names no puzzle, or NULL.
static const char *identify(Str stem, int year, Module *module) {
    int day = puzzle_id_take_day(&stem);
    if (day >= 0) {
        module->id = (PuzzleId){year, day};
        module->title = title_from(stem);
        if (stem.len > 0 && !strchr("-_ ", *stem.data))
            return "a - or _ must come between the day and its title";
        return day >= 1 && day <= LAST_DAY ? NULL : "days run from 1 to 25";
    }
    module->id = (PuzzleId){.name = str_cstr(stem)};
    module->title = "";
    if (year) return "its name does not start with a day, as in 12-title.c";
    return puzzle_id_is_name(stem) ? NULL : "its name is not a day, a year or a plain word";
}

// All the default's files but those that the variant replaces, and the variant's own.
static Words sources_of(Words files, const char *variant) {
    Words sources = {0};
    vec_each(file, &files) {
        const char *owner;
        Str stem = split_variant(*file, &owner);
        const char *replacement =
            text_format("%s/%.*s.%s.c", path_parent(*file), STR_ARG(stem), variant);
        if (str_eq(owner, variant) ||
            (str_eq(owner, DEFAULT_VARIANT) && !words_contain(files, replacement)))
            vec_push(&sources, *file);
    }
    return sources;
}

static void add_variants(Catalogue *catalogue, Module module, Words files) {
    Words seen = {0};
    vec_each(file, &files) {
        split_variant(*file, &module.variant);
        if (words_contain(seen, module.variant)) continue;
        vec_push(&seen, module.variant);
        module.sources = sources_of(files, module.variant);
        Program program = {BOTH_PARTS, module.path, module.sources};
        module.programs = (Programs){arena_copy(&program, 1), 1, 1};
        vec_push(&catalogue->modules, module);
    }
}

// Whether a file or folder in days/ belongs to a program that aoc.ini describes.
static bool is_described(const Catalogue *catalogue, const char *path) {
    vec_each(module, &catalogue->modules) {
        if (!module->old_program || module->language == LANGUAGE_OTHER) continue;
        if (words_contain(module->shared, path)) return true;
        vec_each(source, &module->sources) {
            if (str_eq(*source, path) || path_within(path, *source)) return true;
        }
    }
    return false;
}

// `year` is that of the folder that is scanned, or 0 for days/ itself.
static void scan(Catalogue *catalogue, const char *folder, int year, bool bundled,
                 bool with_years) {
    Words entries = folder_list(folder, "");
    vec_push(&catalogue->folders, folder);
    vec_each(entry, &entries) {
        if (is_described(catalogue, *entry) && !puzzle_id_year(str_of(path_name(*entry)))) continue;
        Module module = {.path = *entry, .bundled = bundled, .links_lib = !bundled};
        Str stem = str_of(path_name(*entry));
        Words files = {0};
        if (str_ends(stem, ".h") || str_eq(stem, "meson.build")) continue;
        if (str_ends(stem, ".c")) {
            stem = split_variant(*entry, &module.variant);
            vec_push(&files, *entry);
        } else if (!year && puzzle_id_year(stem)) {
            if (with_years) scan(catalogue, *entry, puzzle_id_year(stem), bundled, false);
            continue;
        } else {
            files = folder_list(*entry, ".c");
            if (folder_exists(*entry)) vec_push(&catalogue->folders, *entry);
        }
        const char *fault = identify(stem, year, &module);
        if (files.len == 0)
            fault = folder_exists(*entry) ? "it holds no .c file"
                    : language_of(*entry) == LANGUAGE_CXX
                        ? "C++ needs a path under [programs] in aoc.ini, or to be run by its name"
                        : "it is not a .c file";
        if (fault)
            catalogue_pass_over(catalogue, *entry, fault);
        else
            add_variants(catalogue, module, files);
    }
}

void days_folder_discover(const char *folder, bool bundled, bool with_years, Catalogue *catalogue) {
    scan(catalogue, folder, 0, bundled, with_years);
}
