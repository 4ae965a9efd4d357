#include "puzzle/saved_examples.h"

#include "base/say.h"
#include "base/units.h"
#include "puzzle/example_files.h"
#include "site/inputs.h"
#include "workspace/input.h"

static bool guess(const Workspace *workspace, PuzzleId id, const Page *page, bool offline,
                  Error *error) {
    if (!offline && site_has_cookie() && !site_fetch_input(workspace, id, error))
        say_warning("%s", error_text(error));
    return examples_guess(workspace, id, page, error);
}

static bool list(const Workspace *workspace, PuzzleId id, CodeBlocks blocks, SavedExamples *saved,
                 Error *error) {
    *saved = (SavedExamples){0};
    for (int i = 0; i < MOST_EXAMPLES; i++) {
        Case example = example_files_case(workspace, id, i);
        if (input_is_blank(example.path)) continue;
        if (!case_read_ini(&example, error)) return false;
        const CodeBlock *code = example_files_block_in(&example, blocks);
        vec_push(saved, (SavedExample){example, code ? code - blocks.items + 1 : 0});
    }
    return true;
}

bool saved_examples_update(const Workspace *workspace, PuzzleId id, const Page *page,
                           ExamplesOptions options, SavedExamples *saved, Error *error) {
    CodeBlocks blocks = example_blocks(page);
    if (options.block > blocks.len)
        return error_set(error, EXIT_USAGE, "there is no block %d: the page has %s", options.block,
                         units_count(blocks.len, "code block"));
    bool updated = options.block
                       ? examples_choose(workspace, id, page, options.part, options.block, error)
                       : blocks.len == 0 || guess(workspace, id, page, options.offline, error);
    return updated && list(workspace, id, blocks, saved, error);
}
