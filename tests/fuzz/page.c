// A puzzle's page, and all that is made from it.
#include "fuzz.h"
#include "page/examples.h"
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
    Examples examples = example_guess_all(&page, blocks, input);
    if (blocks.len > 0) vec_push(&examples, example_guess_as_only(&page, blocks.items));
    vec_each(example, &examples) AOC_ASSERT(example->code->part == 1 || !example->answers[0].data);
}
