// A module is one solution of one puzzle. Several modules of a puzzle are its variants. It is
// either a day in days/, or a program that a [programs] section of aoc.ini describes.
#pragma once

#include "base/words.h"
#include "model/parts.h"
#include "model/puzzle_id.h"

#define DEFAULT_VARIANT "default"

typedef enum {
    LANGUAGE_C,
    LANGUAGE_CXX,
    LANGUAGE_OTHER, // nothing is compiled: the program's `command` runs it
} Language;

// Whether a module gets the run-time checks. Unless the command says, aoc.ini decides for the
// user's own days, and those that come with aoc get none.
typedef enum { CHECKS_AS_SET, CHECKS_OFF, CHECKS_ON } Checks;

// One process that is started to get answers. It always gets the input on stdin.
typedef struct {
    Parts parts;      // those that it answers
    const char *path; // its file or folder
    Words sources;    // compiled and linked, whether or not anything refers to them
    Words command;    // for LANGUAGE_OTHER: the interpreter and its arguments
    Words args;       // these and `command` may hold INPUT_MARK and TEXT_MARK
    Words cflags;     // besides the workspace's
    bool any_exit;    // its exit status does not matter
    bool raw;         // it gets the input's bytes as they are

    // It runs in a temporary folder if `in_scratch` is set, or else in `folder` if that is.
    bool in_scratch;
    const char *folder;
    Words input_names; // the relative names under which it finds the input there
    Words file_names;  // the relative names of other files that it opens, which are copied there
    Words homes;       // the folders in which to look for those files, the nearest first
} Program;

typedef Vec(Program) Programs;

#define INPUT_MARK "{input}"     // in an argument: the input's path
#define TEXT_MARK "{text}"       // in an argument: the input's text
#define LETTERS_MARK "{letters}" // as an answer's pattern: the block letters that were drawn

typedef struct Module {
    PuzzleId id;
    const char *variant;
    const char *title;    // from the file's name, or ""
    const char *path;     // its file or folder
    Words sources;        // those of all its programs
    bool bundled;         // it comes with aoc, and is not in the workspace
    const char *commit;   // the git commit that it was taken from; NULL for the files of today
    const char *conflict; // another file that claims the same variant, so neither runs; or NULL

    Language language;
    Programs programs; // one for both parts, or one for each part that is solved

    // How it is built, besides what the workspace says. All paths are absolute.
    bool links_lib; // every source in the workspace's lib/ is linked into it
    Words shared;   // sources that serve as a library: only those that it needs are linked
    Words libs;
    Checks checks;
    bool by_clang; // whatever $CC and $CXX are

    bool old_program; // it was written without aoc, and a path under [programs] matches it

    // For a program with its own main()
    const char *answer_patterns[2]; // that find the printed answers, or NULL
    const char *section; // the heading in aoc.ini for settings of this module alone, or NULL

    // The puzzle's first variant, whose `.check` this one may borrow; NULL if this is the first.
    const struct Module *first_variant;
} Module;

typedef Vec(Module) Modules;

// Several puzzles, each given by one or more of its variants.
typedef Vec(Modules) Puzzles;

// The program that answers part 1 or 2, or NULL if the module has none for that part.
const Program *module_program(const Module *module, int part);

// Whether the input's text is among its arguments.
bool program_takes_text(const Program *program);

// The language that a file's suffix stands for. Headers count as LANGUAGE_OTHER.
Language language_of(const char *path);
