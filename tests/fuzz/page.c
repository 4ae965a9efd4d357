// A puzzle's page, and all that is made from it.
#include "fuzz.h"
#include "page/example_guess.h"
#include "report/prose.h"

void fuzz_page(Str bytes) {
    Page page;
    if (!page_parse(bytes, &page, &(Error){0})) return;
    Prose prose = page_prose(&page, 0);
    AOC_ASSERT(fuzz_is_printable(prose_wrap(prose, 20, false)));
    AOC_ASSERT(fuzz_is_printable(prose_markdown(prose, "https://example.com", 2022)));
    prose_wrap(prose, 1, true);

    CodeBlocks blocks = example_blocks(&page);
    vec_each(block, &blocks) AOC_ASSERT(str_ends(block->text, "\n"));
    Str input = str_of("12\n34\n");
    const CodeBlock *first = example_guess_first(&page, blocks, input);
    if (!first) return;
    const CodeBlock *second = example_guess_second(&page, blocks, first->text, input);
    for (int part = 1; part <= page.part_count; part++)
        example_guess_answer(&page, part, part == 2 && second ? second : first);
}
