#include <aoc/strbuf.h>
#include <ctype.h>

#include "base/terminal.h"
#include "report/prose.h"

typedef struct {
    StrBuf out;
    const char *site_url;
    int year;
} Writer;

typedef struct {
    const Span *first, *end;
} Spans;

// From the outside in. Markup is written once around all the neighbours that share it.
typedef enum { LAYER_LINK, LAYER_STRUCK, LAYER_EMPHASIS, LAYER_CODE, LAYER_TEXT } Layer;

static const void *style_in(Layer layer, const Span *span) {
    bool on = layer == LAYER_STRUCK     ? span->struck
              : layer == LAYER_EMPHASIS ? span->emphasised
                                        : span->code;
    static const char ON;
    return layer == LAYER_LINK ? span->link : on ? &ON : NULL;
}

static Str text_of(Spans spans) {
    StrBuf text = {0};
    for (const Span *span = spans.first; span < spans.end; span++) strbuf_add(&text, span->text);
    return str_of(terminal_line(strbuf_str(&text)));
}

static Str escaped(Str text) {
    StrBuf out = {0};
    for (ptrdiff_t i = 0; i < text.len; i++) {
        bool before_link = text.data[i] == '!' && i == text.len - 1; // it could make an image
        if (before_link || strchr("\\`*_[]<>&~|$#", text.data[i])) strbuf_put(&out, '\\');
        strbuf_put(&out, text.data[i]);
    }
    return strbuf_str(&out);
}

// More backticks than any run in the text.
static const char *fence_for(Str text, ptrdiff_t least) {
    for (ptrdiff_t i = 0, run = 0; i < text.len; i++) {
        run = text.data[i] == '`' ? run + 1 : 0;
        if (run >= least) least = run + 1;
    }
    return memset(arena_new(char, least + 1), '`', (size_t)least);
}

static Str as_code(Str text) {
    bool spaced = str_starts(text, " ") && str_ends(text, " ") && str_trim(text).len > 0;
    const char *fence = fence_for(text, 1), *pad = fence[1] || spaced ? " " : "";
    return str_format("%s%s%s%s%s", fence, pad, text.data, pad, fence);
}

// Such marks count only next to a word, so spaces stay outside them.
static Str between(const char *mark, Str text) {
    Str core = str_trim(text);
    if (core.len == 0) return text;
    return str_format("%s%s%.*s%s%s", str_starts(text, " ") ? " " : "", mark, STR_ARG(core), mark,
                      str_ends(text, " ") ? " " : "");
}

static Str as_link(const Writer *writer, const char *link, Str text) {
    StrBuf url = {0};
    if (!strchr(link, ':') && !str_starts(link, "//"))
        strbuf_format(&url, *link == '/' ? "%s" : "%s/%d/day/", writer->site_url, writer->year);
    else if (!str_starts(link, "https://") && !str_starts(link, "http://"))
        return text;
    for (const unsigned char *c = (const unsigned char *)link; *c; c++)
        strbuf_format(&url, isalnum(*c) || strchr("-._~:/?#@!&+,;=%", *c) ? "%c" : "%%%02X", *c);
    return str_format("[%s](%s)", text.data, strbuf_str(&url).data);
}

static Str marked_up(const Writer *writer, Spans spans, Layer layer);

static Str marked_up_run(const Writer *writer, Spans run, Layer layer) {
    if (!style_in(layer, run.first)) return marked_up(writer, run, layer + 1);
    if (layer == LAYER_CODE) return as_code(text_of(run));
    Str inner = marked_up(writer, run, layer + 1);
    if (layer == LAYER_LINK) return as_link(writer, run.first->link, inner);
    return between(layer == LAYER_STRUCK ? "~~" : "**", inner);
}

static Str marked_up(const Writer *writer, Spans spans, Layer layer) {
    if (layer == LAYER_TEXT) return escaped(text_of(spans));
    StrBuf out = {0};
    for (Spans run = {spans.first, spans.first}; run.first < spans.end; run.first = run.end) {
        while (run.end < spans.end && style_in(layer, run.end) == style_in(layer, run.first))
            run.end++;
        strbuf_add(&out, marked_up_run(writer, run, layer));
    }
    return strbuf_str(&out);
}

// Markdown has no emphasis inside code: where only a part of it has any, the code stays whole.
static Spans with_whole_code(const Block *block) {
    Span *first = arena_copy(block->spans.items, block->spans.len), *end = first + block->spans.len;
    for (Span *run = first, *next; run < end; run = next) {
        bool emphasised = run->emphasised;
        for (next = run + 1; next < end && run->code && next->code; next++)
            emphasised |= next->emphasised;
        for (; run < next; run++) run->emphasised = emphasised;
    }
    return (Spans){first, end};
}

static void add_paragraph(Writer *writer, const Block *block) {
    Str line = marked_up(writer, with_whole_code(block), LAYER_LINK);
    if (block->kind == BLOCK_HEADING) {
        strbuf_format(&writer->out, "## %s\n", line.data);
        return;
    }
    // "1.", "-" and the like would start a list.
    int digits = (int)strspn(line.data, "0123456789");
    bool is_marker = line.data[digits] && strchr(digits ? ".)" : "-+=", line.data[digits]);
    strbuf_format(&writer->out, "%.*s%s%s\n", digits, line.data, is_marker ? "\\" : "",
                  line.data + digits);
}

static void add_code(Writer *writer, const Block *block) {
    Str text = str_of(terminal_safe(prose_text(block)));
    const char *fence = fence_for(text, 3);
    strbuf_format(&writer->out, "%s\n", fence);
    str_each_line(line, text)
        strbuf_format(&writer->out, "%*s%.*s\n", 2 * block->depth, "", STR_ARG(line));
    strbuf_format(&writer->out, "%*s%s\n", 2 * block->depth, "", fence);
}

Str prose_markdown(Prose prose, const char *site_url, int year) {
    Writer writer = {.site_url = site_url, .year = year};
    vec_each(block, &prose) {
        if (prose_has_gap(prose, block)) strbuf_put(&writer.out, '\n');
        strbuf_format(&writer.out, "%*s", 2 * block->depth, block->bullet ? "- " : "");
        if (block->kind == BLOCK_CODE)
            add_code(&writer, block);
        else
            add_paragraph(&writer, block);
    }
    return strbuf_str(&writer.out);
}
