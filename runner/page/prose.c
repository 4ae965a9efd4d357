#include "page/prose.h"

#include <aoc/strbuf.h>
#include <ctype.h>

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

Prose prose_of(const Html *article) {
    Reader reader = {0};
    read_children(&reader, article, (Span){0});
    end_block(&reader);
    return reader.prose;
}
