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
} Sheet;

// Each piece ends its own style, because a pager may show any line without those before it.
static void paint(const Sheet *sheet, StrBuf *out, const Span *span, Str text) {
    bool styled = sheet->colour && text.len > 0 && (span->emphasised || span->code || span->struck);
    if (styled)
        strbuf_format(out, "\033[0%s%s%sm", span->emphasised ? ";1" : "", span->code ? ";36" : "",
                      span->struck ? ";9" : "");
    strbuf_add(out, text);
    if (styled) strbuf_add(out, "\033[0m");
}

static void end_word(Sheet *sheet) {
    if (sheet->word.len == 0) return;
    if (sheet->column > sheet->indent) {
        bool fits = sheet->column + 1 + sheet->word_width <= sheet->columns;
        strbuf_format(&sheet->out, "%c%*s", fits ? ' ' : '\n', fits ? 0 : sheet->indent, "");
        sheet->column = fits ? sheet->column + 1 : sheet->indent;
    }
    strbuf_add(&sheet->out, strbuf_str(&sheet->word));
    sheet->column += sheet->word_width;
    sheet->word.len = sheet->word_width = 0;
}

static void add_words(Sheet *sheet, const Span *span, Str text) {
    while (text.len > 0) {
        bool ends_word = str_contains(text, " ");
        Str piece = str_cut(&text, " ");
        paint(sheet, &sheet->word, span, piece);
        sheet->word_width += terminal_width(piece);
        if (ends_word) end_word(sheet);
    }
}

static void add_paragraph(Sheet *sheet, const Block *block) {
    sheet->column = sheet->indent = block->depth ? 2 + 2 * block->depth : 0;
    strbuf_format(&sheet->out, "%*s", sheet->indent, block->bullet ? "- " : "");
    bool marked = false;
    vec_each(span, &block->spans) {
        if (!sheet->colour && span->emphasised != marked) add_words(sheet, span, str_of("*"));
        marked = span->emphasised;
        Span style = *span;
        style.emphasised |= block->kind == BLOCK_HEADING;
        add_words(sheet, &style, str_of(terminal_line(span->text)));
    }
    if (!sheet->colour && marked) add_words(sheet, &(Span){0}, str_of("*"));
    end_word(sheet);
    strbuf_put(&sheet->out, '\n');
}

// Never wrapped and never marked with asterisks: the columns matter.
static void add_code(Sheet *sheet, const Block *block) {
    bool line_open = false;
    vec_each(span, &block->spans) {
        Span style = {.emphasised = span->emphasised, .code = !span->emphasised};
        for (Str rest = str_of(terminal_safe(span->text)); rest.len > 0;) {
            bool ends_line = str_contains(rest, "\n");
            Str piece = str_cut(&rest, "\n");
            if (!line_open && piece.len > 0)
                strbuf_format(&sheet->out, "%*s", 4 + 2 * block->depth, "");
            paint(sheet, &sheet->out, &style, piece);
            line_open = !ends_line;
            if (ends_line) strbuf_put(&sheet->out, '\n');
        }
    }
    if (line_open) strbuf_put(&sheet->out, '\n');
}

Str prose_wrap(Prose prose, int columns, bool colour) {
    Sheet sheet = {.columns = columns, .colour = colour};
    vec_each(block, &prose) {
        if (prose_has_gap(prose, block)) strbuf_put(&sheet.out, '\n');
        if (block->kind == BLOCK_CODE)
            add_code(&sheet, block);
        else
            add_paragraph(&sheet, block);
    }
    return strbuf_str(&sheet.out);
}
