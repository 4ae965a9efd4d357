#include "puzzle/examples.h"
#include "base/path.h"
#include "base/say.h"
#include "base/text.h"
#include "base/units.h"
#include "cli/commands.h"
#include "cli/puzzle_text.h"
#include "cli/stop.h"
#include "report/prose.h"
#include "report/table.h"

enum { PREVIEW_LINES = 4 };

static void print_block(const CodeBlock *code, ptrdiff_t number) {
    int lines = 0;
    for (Str rest = code->text; rest.len > 0; lines++) str_cut(&rest, "\n");
    printf("%s (part %d, %s)\n",
           terminal_paint(stdout, STYLE_BOLD, text_format("Block %td", number)), code->part,
           units_count(lines, "line"));
    prose_print_preview(code->text, PREVIEW_LINES);
    putchar('\n');
}

static TableCell answer_cell(Expected expected) {
    if (expected.trust != TRUST_GUESSED) return (TableCell){expected.text.data};
    return (TableCell){text_format("%s (a guess)", expected.text.data), STYLE_YELLOW};
}

static void print_saved(SavedExamples saved) {
    Table table = {.headings = {"Case", "Text", "Part 1", "Part 2"}};
    vec_each(example, &saved) {
        const Case *its = &example->input_case;
        table_row(&table, {path_shown(its->path), STYLE_BOLD},
                  {example->block ? text_format("block %td", example->block) : "your own"},
                  answer_cell(its->expected[0]), answer_cell(its->expected[1]));
    }
    table_print(&table);
}

static void print_guesses(const Workspace *workspace, PuzzleId id, CodeBlocks blocks,
                          SavedExamples saved) {
    vec_each(code, &blocks) print_block(code, code - blocks.items + 1);
    print_saved(saved);
    if (blocks.len == 0)
        say("The page has no code block. Write an example into %s yourself.",
            path_shown(case_of_user(workspace, id, FIRST_EXAMPLE).path));
    else if (saved.len == 0 || !str_eq(saved.items[0].input_case.name, FIRST_EXAMPLE))
        say("No block looks like an input. 'aoc examples %s --block N' saves one all the same.",
            puzzle_id_text(id));
    else if (blocks.len > 1)
        say("\n'aoc examples %s --block N' picks another; add '--part 2' for that part alone.",
            puzzle_id_text(id));
}

static int examples(const Args *args) {
    if (args_has(args, OPT_PART) && !args_has(args, OPT_BLOCK))
        stop_usage("--part goes with --block, to pick the example of that part");
    ExamplesOptions options = {(int)args_int(args, OPT_BLOCK, 1, 100000, 0),
                               (int)args_int(args, OPT_PART, 1, 2, 1), args_has(args, OPT_OFFLINE)};
    Context context = select_context(args);
    PuzzleId id = select_first_puzzle(&context);
    Page page = puzzle_text_page(&context, id);
    SavedExamples saved;
    Error error;
    if (!examples_update(&context.workspace, id, &page, options, &saved, &error)) stop(&error);
    if (options.block)
        print_saved(saved);
    else
        print_guesses(&context.workspace, id, example_blocks(&page), saved);
    return EXIT_FINE;
}

const Command command_examples = {
    .name = "examples",
    .operands = "[PUZZLE]",
    .most_operands = 1,
    .summary = "save a puzzle's example as a case",
    .description = "Lists the code blocks of the puzzle's page, and saves its examples as the\n"
                   "cases 'example', 'example2' and so on, with the answers that the text gives.\n"
                   "A guessed answer only warns until you change it, or a right submission or\n"
                   "'aoc run --case example --record' confirms it. What you have edited is never\n"
                   "overwritten.",
    .options =
        (const Option[]){
            {OPT_BLOCK, "N", "save that block instead"},
            {OPT_PART, "1|2", "with 2, the block is the example of that part"},
            OPTION_REFRESH,
            OPTION_OFFLINE,
            OPTION_YEAR,
            {0},
        },
    .run = examples,
};
