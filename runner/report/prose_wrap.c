#include <aoc/strbuf.h>

#include "base/terminal.h"
#include "report/prose.h"

// Each piece ends its own style, because a pager may show any line without those before it.
static void paint(StrBuf *out, const Span *span, Str text, bool colour) {
    bool styled = colour && text.len > 0 && (span->emphasised || span->code || span->struck);
    if (styled)
        strbuf_format(out, "\033[0%s%s%sm", span->emphasised ? ";1" : "", span->code ? ";36" : "",
                      span->struck ? ";9" : "");
    strbuf_add(out, text);
    if (styled) strbuf_add(out, "\033[0m");
}

static Str painted_words(const Block *block, bool colour) {
    StrBuf words = {0};
    bool marked = false;
    vec_each(span, &block->spans) {
        if (!colour && span->emphasised != marked) strbuf_put(&words, '*');
        marked = span->emphasised;
        Span style = *span;
        style.emphasised |= block->kind == BLOCK_HEADING;
        for (Str rest = str_of(terminal_line(span->text)); rest.len > 0;) {
            bool ends_word = str_contains(rest, " ");
            paint(&words, &style, str_cut(&rest, " "), colour);
            if (ends_word) strbuf_put(&words, ' ');
        }
    }
    if (!colour && marked) strbuf_put(&words, '*');
    return strbuf_str(&words);
}

static void add_paragraph(StrBuf *out, const Block *block, int columns, bool colour) {
    int indent = block->depth ? 2 + 2 * block->depth : 0;
    const char *bullet = block->bullet ? "- " : "";
    for (Str rest = painted_words(block, colour); rest.len > 0; bullet = "") {
        Str line = terminal_take_line(&rest, columns - indent, false);
        strbuf_format(out, "%*s%.*s\n", indent, bullet, STR_ARG(line));
    }
}

// Never wrapped and never marked with asterisks: the columns matter.
static void add_code(StrBuf *out, const Block *block, bool colour) {
    bool line_open = false;
    vec_each(span, &block->spans) {
        Span style = {.emphasised = span->emphasised, .code = !span->emphasised};
        for (Str rest = str_of(terminal_safe(span->text)); rest.len > 0;) {
            bool ends_line = str_contains(rest, "\n");
            Str piece = str_cut(&rest, "\n");
            if (!line_open && piece.len > 0) strbuf_format(out, "%*s", 4 + 2 * block->depth, "");
            paint(out, &style, piece, colour);
            line_open = !ends_line;
            if (ends_line) strbuf_put(out, '\n');
        }
    }
    if (line_open) strbuf_put(out, '\n');
}

Str prose_wrap(Prose prose, int columns, bool colour) {
    StrBuf out = {0};
    vec_each(block, &prose) {
        if (prose_has_gap(prose, block)) strbuf_put(&out, '\n');
        if (block->kind == BLOCK_CODE)
            add_code(&out, block, colour);
        else
            add_paragraph(&out, block, columns, colour);
    }
    return strbuf_str(&out);
}

void prose_print_preview(Str text, int lines) {
    int columns = terminal_size(stdout).columns - 4;
    for (int shown = 0; text.len > 0 && shown <= lines; shown++) {
        const char *line = terminal_fit(terminal_line(str_cut(&text, "\n")), columns);
        if (shown == lines && text.len > 0) line = "…";
        printf("%s%s\n", *line ? "    " : "", terminal_paint(stdout, STYLE_CYAN, line));
    }
}
