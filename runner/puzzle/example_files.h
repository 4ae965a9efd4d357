// The cases example, example2 and so on of one puzzle, while they are being changed. In an .ini,
// `block` under [page] is the number of the code block that was saved. It marks the text as ours,
// and brings the text back in a fresh clone, which has only the .ini.
#pragma once

#include "page/examples.h"
#include "workspace/cases.h"

enum { MOST_EXAMPLES = 9 };

typedef struct {
    Case input_case;
    const CodeBlock *code; // the block that its text is, or NULL if that is blank or the user's own
    bool is_blank;
    bool has_new_text; // `code` is yet to be written
    Str ini_before;
} ExampleFile;

typedef struct {
    CodeBlocks blocks;
    ExampleFile items[MOST_EXAMPLES];
    int lock;
} ExampleFiles;

#define example_files_each(file, files) \
    for (__auto_type file = (files)->items; file < (files)->items + MOST_EXAMPLES; file++)

// Locks the puzzle's folder and reads the cases. A missing text is restored from its block.
bool example_files_open(ExampleFiles *files, const Workspace *workspace, PuzzleId id,
                        CodeBlocks blocks, Error *error);

// Writes what has changed.
bool example_files_save(const ExampleFiles *files, Error *error);

void example_files_close(const ExampleFiles *files);

// Makes a block the text of a case.
void example_files_put(const ExampleFiles *files, ExampleFile *file, const CodeBlock *code);

// Whether the case's .ini has a key under [page].
bool example_file_has(const ExampleFile *file, const char *key);

// The case at an index: "example" for 0, "example2" for 1.
Case example_files_case(const Workspace *workspace, PuzzleId id, int index);

// The block that a case's file holds, or NULL.
const CodeBlock *example_files_block_in(const Case *input_case, CodeBlocks blocks);
