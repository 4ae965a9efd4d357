#include "workspace/catalogue.h"

#include <aoc/map.h>

#include "base/folder.h"
#include "base/path.h"
#include "base/text.h"
#include "workspace/input.h"
#include "workspace/program_module.h"
#include "workspace/source_text.h"

// A file that a section's path matched.
typedef struct {
    PatternMatch match;
    ptrdiff_t pattern; // its index among the path's lines: an earlier one wins
} Claim;

typedef Vec(Claim) Claims;

// A header or a Makefile that a star happens to match is not worth a word.
static bool can_run(const PatternMatch *match, bool has_command, Catalogue *catalogue) {
    if (has_command || program_module_sources(match->path).len > 0) return true;
    if (!*match->starred)
        catalogue_pass_over(catalogue, match->path,
                            "it is not C or C++, and its section has no command");
    return false;
}

static bool has_main(const Claim *claim) {
    return source_text_main(source_text_read(claim->match.path)).len > 0;
}

// Of several files for one part, day06.c wins over day06-orig.c, and one with main() over a helper.
// If that leaves two, the second is stored in `*conflict`.
static const Claim *choose(Claims claims, int part, Catalogue *catalogue, const char **conflict) {
    const Claim *best = NULL;
    Vec(const Claim *) others = {0};
    vec_each(claim, &claims) {
        if (claim->match.fields.part != part || (best && claim->pattern > best->pattern)) continue;
        bool wins = !best || (has_main(claim) == has_main(best)
                                  ? strlen(claim->match.starred) < strlen(best->match.starred)
                                  : has_main(claim));
        if (best) vec_push(&others, wins ? best : claim);
        if (wins) best = claim;
    }
    vec_each(other, &others) {
        if (has_main(*other) != has_main(best)) continue;
        if (str_starts((*other)->match.starred, best->match.starred))
            catalogue_pass_over(
                catalogue, (*other)->match.path,
                text_format("%s has the more exact name", path_shown(best->match.path)));
        else
            *conflict = (*other)->match.path;
    }
    return best;
}

static void add_module(const Workspace *workspace, const ProgramSection *section, Claims claims,
                       Catalogue *catalogue) {
    const char *conflicts[3] = {0};
    const Claim *whole = choose(claims, 0, catalogue, &conflicts[0]),
                *parts[2] = {choose(claims, 1, catalogue, &conflicts[1]),
                             choose(claims, 2, catalogue, &conflicts[2])};
    // Beside day06b.c, day06.c is part 1.
    bool completes = whole && !parts[0] && parts[1];
    PatternMatches files = {0};
    if (whole && !completes && (!parts[1] || whole->pattern < parts[1]->pattern)) {
        vec_push(&files, whole->match);
        conflicts[1] = conflicts[2] = NULL;
    } else {
        if (completes) parts[0] = whole;
        if (!completes) conflicts[0] = NULL;
        for (int i = 0; i < 2; i++) {
            if (!parts[i]) continue;
            vec_push(&files, parts[i]->match);
            vec_last(&files).fields.part = i + 1;
        }
    }
    Module module = program_module(workspace->programs, section, files);
    module.conflict = conflicts[0] ? conflicts[0] : conflicts[1] ? conflicts[1] : conflicts[2];
    vec_push(&catalogue->modules, module);
}

static void discover_section(const Workspace *workspace, const ProgramSection *section, int year,
                             Catalogue *catalogue) {
    Map(int, Claims) by_puzzle = {0};
    Vec(int) puzzles = {0};
    Words patterns = section->values[KEY_PATH];
    vec_each(pattern, &patterns) {
        PatternMatches matches =
            pattern_find(section->root, *pattern, (PatternFields){section->year, section->day},
                         &catalogue->folders);
        if (matches.len == 0)
            catalogue_pass_over(catalogue, path_join(section->root, *pattern),
                                "no file matches this path of aoc.ini");
        vec_each(match, &matches) {
            if (!match->fields.year) match->fields.year = year;
            PuzzleId id = {match->fields.year, match->fields.day};
            ProgramSections all = workspace->programs;
            if (program_settings_source(all, section->variant, id, KEY_PATH) != section ||
                !can_run(match, program_settings_get(all, section->variant, id, KEY_COMMAND).len,
                         catalogue))
                continue;
            Claims *claims = &map_at(&by_puzzle, id.year * 100 + id.day);
            if (claims->len == 0) vec_push(&puzzles, id.year * 100 + id.day);
            vec_push(claims, (Claim){*match, pattern - patterns.items});
        }
    }
    vec_each(puzzle, &puzzles)
        add_module(workspace, section, map_at(&by_puzzle, *puzzle), catalogue);
}

void programs_discover(const Workspace *workspace, int year, Catalogue *catalogue) {
    vec_each(section, &workspace->programs) discover_section(workspace, section, year, catalogue);
}

// Looks for `name` from the program's own folder, and then from each one above it.
static const char *find_input(const ProgramSection *section, const char *path, const char *name,
                              PuzzleId id) {
    bool is_folder = !strchr(path_name(path), '.');
    for (const char *folder = is_folder ? path : path_parent(path);; folder = path_parent(folder)) {
        const char *pattern = pattern_normalise(path_join(folder, name));
        // Where one day has a section of its own, its folder is its own too.
        bool of_this_day = pattern_has_day(pattern) || (section->day && !str_eq(folder, "."));
        if (of_this_day && pattern_has_year(pattern) >= pattern_has_year(path)) {
            PatternMatches found =
                pattern_find(section->root, pattern, (PatternFields){id.year, id.day}, NULL);
            vec_each(match, &found) {
                if (!folder_exists(match->path) && !input_is_blank(match->path)) return match->path;
            }
        }
        if (str_eq(folder, path_parent(folder))) return NULL;
    }
}

const char *programs_old_input(const Workspace *workspace, PuzzleId id) {
    vec_each(section, &workspace->programs) {
        if (id.name ||
            program_settings_source(workspace->programs, section->variant, id, KEY_PATH) != section)
            continue;
        Words names = program_settings_get(workspace->programs, section->variant, id, KEY_INPUT);
        vec_each(path, &section->values[KEY_PATH]) {
            if (!section->year && !pattern_has_year(*path) && workspace->year &&
                id.year != workspace->year)
                continue;
            vec_each(name, &names) {
                // A program may have been left opening the example.
                if (input_name_is_example(*name)) continue;
                const char *found = find_input(section, *path, *name, id);
                if (found) return found;
            }
        }
    }
    return NULL;
}
