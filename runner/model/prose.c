#include "model/prose.h"

#include <aoc/strbuf.h>

Str prose_text(const Block *block) {
    StrBuf text = {0};
    vec_each(span, &block->spans) strbuf_add(&text, span->text);
    return strbuf_str(&text);
}

bool prose_has_gap(Prose prose, const Block *block) {
    return block > prose.items &&
           !(block->bullet && block[-1].depth > 0 && block[-1].kind != BLOCK_CODE);
}
