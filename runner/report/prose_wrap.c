#include <aoc/strbuf.h>

#include "base/terminal.h"
#include "report/prose.h"

typedef struct {
    StrBuf out;
    int columns;
    bool colour;
    int indent, column; // the column is `indent` while a line is empty

    // The word that is being put together, perhaps from several spans
    StrBuf word;
    int word_width;
} Wrapper;

// Each piece ends its own style, because a pager may show any line without those before it.
static void paint(const Wrapper *wrapper, StrBuf *out, const Span *span, Str text) {
    bool styled =
        wrapper->colour && text.len > 0 && (span->emphasised || span->code || span->struck);
    if (styled)
        strbuf_format(out, "\033[0%s%s%sm", span->emphasised ? ";1" : "", span->code ? ";36" : "",
                      span->struck ? ";9" : "");
    strbuf_add(out, text);
    if (styled) strbuf_add(out, "\033[0m");
}

static void end_word(Wrapper *wrapper) {
    if (wrapper->word.len == 0) return;
    if (wrapper->column > wrapper->indent) {
        bool fits = wrapper->column + 1 + wrapper->word_width <= wrapper->columns;
        strbuf_format(&wrapper->out, "%c%*s", fits ? ' ' : '\n', fits ? 0 : wrapper->indent, "");
        wrapper->column = fits ? wrapper->column + 1 : wrapper->indent;
    }
    strbuf_add(&wrapper->out, strbuf_str(&wrapper->word));
    wrapper->column += wrapper->word_width;
    wrapper->word.len = wrapper->word_width = 0;
}

static void add_words(Wrapper *wrapper, const Span *span, Str text) {
    while (text.len > 0) {
        bool ends_word = str_contains(text, " ");
        Str piece = str_cut(&text, " ");
        paint(wrapper, &wrapper->word, span, piece);
        wrapper->word_width += terminal_width(piece);
        if (ends_word) end_word(wrapper);
    }
}

static void add_paragraph(Wrapper *wrapper, const Block *block) {
    wrapper->column = wrapper->indent = block->depth ? 2 + 2 * block->depth : 0;
    strbuf_format(&wrapper->out, "%*s", wrapper->indent, block->bullet ? "- " : "");
    bool marked = false;
    vec_each(span, &block->spans) {
        if (!wrapper->colour && span->emphasised != marked) add_words(wrapper, span, str_of("*"));
        marked = span->emphasised;
        Span style = *span;
        style.emphasised |= block->kind == BLOCK_HEADING;
        add_words(wrapper, &style, str_of(terminal_line(span->text)));
    }
    if (!wrapper->colour && marked) add_words(wrapper, &(Span){0}, str_of("*"));
    end_word(wrapper);
    strbuf_put(&wrapper->out, '\n');
}

// Never wrapped and never marked with asterisks: the columns matter.
static void add_code(Wrapper *wrapper, const Block *block) {
    bool line_open = false;
    vec_each(span, &block->spans) {
        Span style = {.emphasised = span->emphasised, .code = !span->emphasised};
        for (Str rest = str_of(terminal_safe(span->text)); rest.len > 0;) {
            bool ends_line = str_contains(rest, "\n");
            Str piece = str_cut(&rest, "\n");
            if (!line_open && piece.len > 0)
                strbuf_format(&wrapper->out, "%*s", 4 + 2 * block->depth, "");
            paint(wrapper, &wrapper->out, &style, piece);
            line_open = !ends_line;
            if (ends_line) strbuf_put(&wrapper->out, '\n');
        }
    }
    if (line_open) strbuf_put(&wrapper->out, '\n');
}

Str prose_wrap(Prose prose, int columns, bool colour) {
    Wrapper wrapper = {.columns = columns, .colour = colour};
    vec_each(block, &prose) {
        if (prose_has_gap(prose, block)) strbuf_put(&wrapper.out, '\n');
        if (block->kind == BLOCK_CODE)
            add_code(&wrapper, block);
        else
            add_paragraph(&wrapper, block);
    }
    return strbuf_str(&wrapper.out);
}
