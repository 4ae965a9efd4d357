#include "submit/examples.h"

#include "base/path.h"
#include "base/say.h"
#include "base/text.h"
#include "base/units.h"
#include "cli/commands.h"
#include "cli/puzzle_text.h"
#include "cli/stop.h"
#include "report/table.h"
#include "site/inputs.h"
#include "submit/example_files.h"
#include "workspace/input.h"

enum { PREVIEW_LINES = 4 };

static void print_block(const CodeBlock *code, ptrdiff_t number) {
    int lines = 0, shown = 0, columns = terminal_size(stdout).columns - 4;
    for (Str rest = code->text; rest.len > 0; lines++) str_cut(&rest, "\n");
    printf("%s (part %d, %s)\n",
           terminal_paint(stdout, STYLE_BOLD, text_format("Block %td", number)), code->part,
           units_count(lines, "line"));
    str_each_line(line, code->text) {
        bool is_cut = shown == PREVIEW_LINES && lines > PREVIEW_LINES + 1;
        const char *text = is_cut ? "…" : terminal_fit(terminal_line(line), columns);
        printf("%s%s\n", *text ? "    " : "", terminal_paint(stdout, STYLE_CYAN, text));
        if (shown++ == PREVIEW_LINES) break;
    }
    putchar('\n');
}

static TableCell answer_cell(Expected expected) {
    if (expected.trust != TRUST_GUESSED) return (TableCell){expected.text.data};
    return (TableCell){text_format("%s (a guess)", expected.text.data), STYLE_YELLOW};
}

static void add_row(Table *table, Case input_case, CodeBlocks blocks) {
    Error error;
    if (input_is_blank(input_case.path)) return;
    if (!case_read_ini(&input_case, &error)) stop(&error);
    const CodeBlock *code = example_files_block_in(&input_case, blocks);
    table_row(table, {path_shown(input_case.path), STYLE_BOLD},
              {code ? text_format("block %td", code - blocks.items + 1) : "your own"},
              answer_cell(input_case.expected[0]), answer_cell(input_case.expected[1]));
}

static void print_saved(const Workspace *workspace, PuzzleId id, CodeBlocks blocks) {
    Table table = {.headings = {"Case", "Text", "Part 1", "Part 2"}};
    for (int i = 0; i < MOST_EXAMPLES; i++)
        add_row(&table, example_files_case(workspace, id, i), blocks);
    table_print(&table);
}

static void guess(const Context *context, PuzzleId id, const Page *page, CodeBlocks blocks) {
    Error error;
    // The example is the block that looks like the input.
    if (!args_has(context->args, OPT_OFFLINE) && site_has_cookie() &&
        !site_fetch_input(&context->workspace, id, &error))
        say_warning("%s", error_text(&error));
    if (!examples_guess(&context->workspace, id, page, &error)) stop(&error);
    vec_each(code, &blocks) print_block(code, code - blocks.items + 1);
}

static int examples(const Args *args) {
    if (args_has(args, OPT_PART) && !args_has(args, OPT_BLOCK))
        stop_usage("--part goes with --block, to pick the example of that part");
    int number = (int)args_int(args, OPT_BLOCK, 1, 100000, 0);
    Context context = select_context(args);
    PuzzleId id = select_first_puzzle(&context);
    Page page = puzzle_text_page(&context, id);
    CodeBlocks blocks = example_blocks(&page);
    if (number > blocks.len)
        stop_usage("there is no block %d: the page has %s", number,
                   units_count(blocks.len, "code block"));

    Error error;
    int part = (int)args_int(args, OPT_PART, 1, 2, 1);
    if (blocks.len == 0)
        say("The page has no code block. Write an example into %s yourself.",
            path_shown(case_of_user(&context.workspace, id, FIRST_EXAMPLE).path));
    else if (!number)
        guess(&context, id, &page, blocks);
    else if (!examples_choose(&context.workspace, id, &page, part, number, &error))
        stop(&error);
    print_saved(&context.workspace, id, blocks);
    bool has_example = !input_is_blank(example_files_case(&context.workspace, id, 0).path);
    if (!number && blocks.len > 0 && !has_example)
        say("No block looks like an input. 'aoc examples %s --block N' saves one all the same.",
            puzzle_id_text(id));
    else if (!number && blocks.len > 1)
        say("\n'aoc examples %s --block N' picks another; add '--part 2' for that part alone.",
            puzzle_id_text(id));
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
