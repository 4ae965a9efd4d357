// Each file suggests some patterns. The one that places the most files is taken, again and again,
// until none places a day that is still missing.
#include "survey/steps.h"

#include <aoc/map.h>
#include <aoc/set.h>

#include "base/path.h"
#include "survey/match.h"
#include "survey/naming.h"

// A day's file for both parts has index 0.
typedef struct {
    const Source *files[3];
} Day;

typedef Map(int, Day) Days;

typedef struct {
    const Source *file;
    int day; // with its year
    int part;
} Placing;

typedef struct {
    Naming naming;
    Vec(Placing) placings;
} Candidate;

typedef Vec(Candidate) Candidates;

static bool has_star(const Candidate *candidate) { return strchr(candidate->naming.pattern, '*'); }

static Candidate candidate_of(Naming naming, SourceList files) {
    Candidate candidate = {naming};
    vec_each(file, &files) {
        PatternMatch match = {0};
        if (!pattern_match(naming.pattern, (*file)->path, &match)) continue;
        // A star must not take day06-part2.c for a whole day with a title.
        if (*match.starred && !match.fields.part && naming_has_part((*file)->path)) continue;
        vec_push(&candidate.placings,
                 (Placing){*file, match.fields.year * 100 + match.fields.day, match.fields.part});
    }
    return candidate;
}

// Where several days have an a.c and none has a b.c, that is only a name.
static Candidate without_false_part(Candidate candidate, SourceList files) {
    Naming naming = candidate.naming;
    bool only_first = candidate.placings.len > 2;
    vec_each(placing, &candidate.placings) only_first &= placing->part == 1;
    if (!only_first || match_text(naming.pattern, "(part|p|pt)[-_ ]?\\{part", NULL))
        return candidate;
    PatternMatch match = {0};
    pattern_match(naming.pattern, candidate.placings.items[0].file->path, &match);
    naming.pattern = words_replace(str_of(naming.pattern), "{part}", match.fields.part_name).data;
    return candidate_of(naming, files);
}

static Candidates candidates_of(SourceList files) {
    Candidates candidates = {0};
    Set(Str) seen = {0};
    vec_each(file, &files) {
        Namings namings = naming_guess((*file)->path);
        vec_each(naming, &namings) {
            if (set_add(&seen, str_of(naming->pattern)))
                vec_push(&candidates, without_false_part(candidate_of(*naming, files), files));
        }
    }
    return candidates;
}

// Beside a file for the whole day, only a part 2 in the same folder adds anything.
static bool is_missing(Day day, Placing placing) {
    if (day.files[placing.part]) return false;
    if (placing.part == 0) return !day.files[1];
    return !day.files[0] || (placing.part == 2 && str_eq(path_parent(day.files[0]->path),
                                                         path_parent(placing.file->path)));
}

static double score(const Candidate *candidate, Days *days, bool main_elsewhere) {
    Set(int) slots = {0}, distinct_days = {0};
    bool any_main = false;
    vec_each(placing, &candidate->placings) any_main |= placing->file->has_main;
    vec_each(placing, &candidate->placings) {
        if (any_main && !placing->file->has_main) continue;
        set_add(&distinct_days, placing->day);
        if (is_missing(map_at(days, placing->day), *placing))
            set_add(&slots, placing->day * 3 + placing->part);
    }
    bool convincing = any_main ? candidate->naming.says_day || distinct_days.len > 2
                               : candidate->naming.says_day && main_elsewhere;
    return convincing * (double)slots.len * (any_main ? 1 : 0.4) * (has_star(candidate) ? 0.6 : 1);
}

Words layout_find(SourceList files, bool main_elsewhere) {
    Candidates candidates = candidates_of(files);
    Days days = {0};
    Words exact = {0}, starred = {0};
    for (bool dated = false;;) {
        const Candidate *best = NULL;
        double best_score = 0;
        vec_each(candidate, &candidates) {
            // Where other days have a year, a day without one is of no known year.
            if (dated && !pattern_has_year(candidate->naming.pattern)) continue;
            double points = score(candidate, &days, main_elsewhere);
            if (points <= best_score) continue;
            best_score = points;
            best = candidate;
        }
        if (!best) break;
        vec_push(has_star(best) ? &starred : &exact, best->naming.pattern);
        dated |= pattern_has_year(best->naming.pattern);
        vec_each(placing, &best->placings) {
            Day *day = &map_at(&days, placing->day);
            if (is_missing(*day, *placing)) day->files[placing->part] = placing->file;
            // Once the days have a main() of their own, a file without one is a helper.
            main_elsewhere &= !placing->file->has_main;
        }
    }
    words_extend(&exact, starred);
    return exact;
}
