// The [programs] sections of aoc.ini, which describe solutions that lie outside days/. A heading
// may name a variant, and a year or a day: [programs python], [programs 2019], [programs 2022/07].
#pragma once

#include "base/ini.h"
#include "base/words.h"
#include "model/puzzle_id.h"

typedef enum {
    KEY_PATH,
    KEY_INPUT,
    KEY_FILES,
    KEY_ARGS,
    KEY_COMMAND,
    KEY_SOURCES,
    KEY_INCLUDE,
    KEY_STD,
    KEY_CFLAGS,
    KEY_LIBS,
    KEY_EXIT,
    KEY_RAW,
    KEY_ANSWER1,
    KEY_ANSWER2,
    PROGRAM_KEYS,
} ProgramKey;

extern const char *const PROGRAM_KEY_NAMES[PROGRAM_KEYS];

static inline ProgramKey program_settings_answer_key(int part) {
    return part == 1 ? KEY_ANSWER1 : KEY_ANSWER2;
}

typedef struct {
    const char *variant;
    int year, day;    // that it is limited to, or 0
    const char *root; // the folder that its paths start from
    bool adopted;     // it is not in aoc.ini, but was made for a file that was named by its path
    bool has[PROGRAM_KEYS];
    Words values[PROGRAM_KEYS];
} ProgramSection;

typedef Vec(ProgramSection) ProgramSections;

bool program_settings_is_heading(const char *heading);

// The variant, the year and the day of a heading that is known to be valid.
ProgramSection program_settings_parse(const char *heading);

// Reads and checks those sections. Keys that they do not have are left to the caller.
bool program_settings_read(const Ini *ini, ProgramSections *sections, Error *error);

// Whether any section has a path, so that the workspace has programs outside days/.
bool program_settings_have_path(ProgramSections sections);

// The section that sets a key for a variant of a puzzle: the day's, or else the year's, or else the
// general one. NULL if none does.
const ProgramSection *program_settings_source(ProgramSections sections, const char *variant,
                                              PuzzleId id, ProgramKey key);

// The key's value in that section, or nothing.
Words program_settings_get(ProgramSections sections, const char *variant, PuzzleId id,
                           ProgramKey key);

// A section's heading, without its brackets, and one of its entries, as aoc.ini spells them.
const char *program_settings_heading(const ProgramSection *section);
const char *program_settings_entry(const ProgramSection *section, ProgramKey key);

// The value of an entry that has those words.
const char *program_settings_value(ProgramKey key, Words words);

// An entry for a message, on an indented line of its own.
const char *program_settings_shown(ProgramKey key, const char *value);

// How the file spells a heading, such as "programs 2022/7" for "programs 2022/07". If it has
// several spellings, the one that sets the key counts.
const char *program_settings_spelling(const Ini *ini, const char *heading, ProgramKey key);
