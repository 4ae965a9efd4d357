#include "page/page.h"

#include <aoc/strbuf.h>
#include <ctype.h>

#include "page/html.h"

#define ANSWER_PHRASE "Your puzzle answer was"

typedef struct {
    Prose prose;
    Block block; // the one that is being filled
} Reader;

static void end_block(Reader *reader) {
    Block *block = &reader->block;
    while (block->kind != BLOCK_CODE && block->spans.len > 0) {
        vec_last(&block->spans).text = str_trim_end(vec_last(&block->spans).text);
        if (vec_last(&block->spans).text.len > 0) break;
        block->spans.len--;
    }
    if (block->spans.len == 0) return;
    vec_push(&reader->prose, *block);
    *block = (Block){block->kind, block->depth};
}

static Str single_spaced(Str text, bool after_space) {
    StrBuf spaced = {0};
    for (ptrdiff_t i = 0; i < text.len; i++) {
        bool is_space = isspace((unsigned char)text.data[i]);
        if (!is_space || !after_space) strbuf_put(&spaced, is_space ? ' ' : text.data[i]);
        after_space = is_space;
    }
    return strbuf_str(&spaced);
}

static void add_text(Block *block, Span style, Str text) {
    bool after_space = block->spans.len == 0 || str_ends(vec_last(&block->spans).text, " ");
    style.text = block->kind == BLOCK_CODE ? text : single_spaced(text, after_space);
    if (style.text.len > 0) vec_push(&block->spans, style);
}

static void read_node(Reader *reader, const Html *node, Span style);

static void read_children(Reader *reader, const Html *node, Span style) {
    style.emphasised |= str_eq(node->tag, "em");
    style.code |= str_eq(node->tag, "code");
    style.struck |= str_eq(node->tag, "s");
    if (node->link) style.link = node->link;
    vec_each(child, &node->children) read_node(reader, *child, style);
}

static void read_block(Reader *reader, const Html *node, Span style, BlockKind kind) {
    bool is_item = str_eq(node->tag, "li");
    end_block(reader);
    reader->block.kind = kind;
    reader->block.depth += is_item;
    reader->block.bullet |= is_item;
    read_children(reader, node, style);
    end_block(reader);
    reader->block = (Block){BLOCK_PARAGRAPH, reader->block.depth - is_item};
}

static void read_node(Reader *reader, const Html *node, Span style) {
    const char *tag = node->tag;
    bool in_code = reader->block.kind == BLOCK_CODE;
    if (!tag)
        add_text(&reader->block, style, node->text);
    else if (str_eq(tag, "br") && in_code)
        add_text(&reader->block, style, str_of("\n"));
    else if (!in_code && str_eq(tag, "pre"))
        read_block(reader, node, style, BLOCK_CODE);
    else if (!in_code && str_eq(tag, "h2"))
        read_block(reader, node, style, BLOCK_HEADING);
    else if (!in_code && (str_eq(tag, "p") || str_eq(tag, "li") || str_eq(tag, "br")))
        read_block(reader, node, style, BLOCK_PARAGRAPH);
    else
        read_children(reader, node, style);
}

static Prose prose_of(const Html *article) {
    Reader reader = {0};
    read_children(&reader, article, (Span){0});
    end_block(&reader);
    return reader.prose;
}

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
