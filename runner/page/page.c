#include "page/page.h"

#define ANSWER_PHRASE "Your puzzle answer was"

// "--- Day 4: Title ---"
static Str title_in(Str heading) {
    str_cut(&heading, ":");
    if (str_ends(heading, "---")) heading.len -= 3;
    return str_of(str_cstr(str_trim(heading)));
}

static void read_paragraph(const Html *paragraph, Page *page) {
    Str words = html_words(paragraph), answer = html_words(html_find(paragraph, "code", NULL));
    if (str_starts(words, ANSWER_PHRASE) && answer.len > 0)
        page->parts[page->part_count - 1].answer = answer;
    page->complete |= str_starts(words, "Both parts of this puzzle are complete");
}

// An answer belongs to the article before it.
static void read_parts(const Html *node, Page *page) {
    if (str_eq(node->tag, "article") && html_has_class(node, "day-desc")) {
        if (page->part_count == 0) page->title = title_in(html_words(html_find(node, "h2", NULL)));
        if (page->part_count < 2) page->parts[page->part_count++].prose = prose_of(node);
    } else if (str_eq(node->tag, "p") && page->part_count > 0) {
        read_paragraph(node, page);
    } else {
        vec_each(child, &node->children) read_parts(*child, page);
    }
}

bool page_parse(Str bytes, Page *page, Error *error) {
    const Html *root;
    if (!html_parse(bytes, &root, error)) return false;
    *page = (Page){.user = html_user(root), .logged_out = html_is_logged_out(root)};
    read_parts(root, page);
    return page->part_count > 0 || error_set(error, EXIT_SITE, "the page has no puzzle in it");
}

static Block answer_block(Str answer) {
    Block block = {BLOCK_PARAGRAPH};
    vec_push(&block.spans, (Span){str_of(ANSWER_PHRASE " ")});
    vec_push(&block.spans, (Span){answer, .code = true});
    vec_push(&block.spans, (Span){str_of(".")});
    return block;
}

Prose page_prose(const Page *page, int part) {
    Prose prose = {0};
    for (int i = 0; i < page->part_count; i++) {
        if (part && part != i + 1) continue;
        vec_each(block, &page->parts[i].prose) vec_push(&prose, *block);
        if (page->parts[i].answer.data) vec_push(&prose, answer_block(page->parts[i].answer));
    }
    return prose;
}
