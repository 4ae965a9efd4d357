// The steps of a survey, each of which has a file. Private to this folder.
#pragma once

#include "survey/tree.h"
#include "workspace/catalogue.h"
#include "workspace/pattern.h"
#include "workspace/program_settings.h"

// layout.c: finds the few path patterns that cover a repository's days.

// Patterns for the days among `files`, in their order of precedence. A file without main() counts
// as a day only if `main_elsewhere` says that it could borrow one.
Words layout_find(SourceList files, bool main_elsewhere);

// needs.c: what a day's source needs in order to be built, found by following its #include lines.

typedef struct {
    SourceList code;     // the day's file, the one with its main(), and all that those include
    SourceList library;  // sources that may have to be linked with it
    Words include;       // folders that its headers are found in
    Words libs;          // flags for the well-known libraries that it includes
    bool calls_all_days; // its main() is shared, and refers to the other days too
} Needs;

// `days` are the paths of all the days' files, none of which serves as another's library.
Needs needs_of(const Tree *tree, const Source *day, Words days);

// built_names.c: the names of files that a program puts together from pieces.

// Rewrites a line of code so that each such name is one string literal, which may be a format for
// printf(). `day` is the day's own file.
const char *built_names_join(const char *line, const Source *day);

// The name that the text of a literal stands for: "%d/day%02d.txt" becomes "2022/day06.txt".
// `after` is the rest of its line. Returns NULL if a piece cannot be worked out.
const char *built_names_fill(const char *literal, const char *after, const Source *day,
                             PatternFields fields);

// arguments.c: the arguments that a program expects, judged from what its source does with argv.

// Words such as {input} and p{part}. `needs_name` says that the program has no other way to get its
// input, and `chooses_day` that one main() serves all days. `*ignored` is set if it uses none.
Words arguments_guess(SourceList code, bool needs_name, bool chooses_day, bool *ignored);

// habits.c: how a program gets its input, judged from its source.

typedef struct {
    const char *input; // the relative name that it opens, or NULL
    Words files;       // the other names of files that it may read
    Words args;        // with placeholders
    bool ignores_args; // so it can be given those of the other days
    bool reads_stdin;
    const char *absolute; // an absolute path that it opens, which cannot be redirected; or NULL
} Habits;

// `code` starts with the day's own file. `fields` fill in a name that is built with printf().
// `chooses_day` says that one main() serves all the days.
Habits habits_of(SourceList code, PatternFields fields, bool chooses_day);

// days.c: the programs that some path patterns match, each with its needs and its habits.

typedef struct {
    const char *path;
    PatternFields fields;
    bool padded; // the repository writes a day below 10 with a zero
    Needs needs;
    Habits habits;
} SurveyedDay;

typedef Vec(SurveyedDay) SurveyedDays;

// A section that has those paths and nothing else.
ProgramSection days_section(const Tree *tree, const char *variant, Words paths);

// What discovery finds with these sections. `year` serves for a path that has none.
Catalogue days_discover(ProgramSections sections, int year);

// One entry for each program of the section, in the order of their days.
SurveyedDays days_survey(const Tree *tree, ProgramSection general, int year);

// old_inputs.c: where a repository keeps the inputs that its programs get on stdin or as an
// argument.

// The pattern that fits the most files that look like inputs, or NULL. It is relative to the day's
// folder if the inputs lie there, and otherwise to the root. `paths` are the programs' patterns.
const char *old_inputs_find(const Tree *tree, Words paths);

// settings.c: describes the days in as few [programs] sections as possible. What most days have in
// common goes into the general section, and exceptions into those of their years or days.

// `general` has the variant, the root and the path. It comes first in the result.
ProgramSections settings_for(const Tree *tree, ProgramSection general, SurveyedDays days);

// clues.c: what a repository's name, README and build files say about all its programs.

// The year in the folder's name, or else in the README, or else in the days' comments; or 0.
int clues_year(const Tree *tree, SourceList days);

// Sets `std` if the build files ask for a newer standard than the default.
void clues_add_standard(const Tree *tree, Language language, ProgramSection *section);
