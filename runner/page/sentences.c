#include "page/sentences.h"

#include <aoc/strbuf.h>
#include <ctype.h>

#include "base/text.h"
#include "base/words.h"

typedef struct {
    Sentences sentences;
    Sentence current;
    StrBuf words;        // of the current sentence
    ptrdiff_t value_end; // where in `words` its latest value ends
} Splitter;

bool sentence_has(const char *words, const char *phrases) {
    for (Str rest = str_of(phrases); rest.len > 0;) {
        Str phrase = str_cut(&rest, "|");
        if (str_contains(words, text_format(" %.*s ", STR_ARG(phrase)))) return true;
    }
    return false;
}

static void add_space(StrBuf *words) {
    if (words->len == 0 || words->data[words->len - 1] != ' ') strbuf_put(words, ' ');
}

static void add_sign(StrBuf *words, char sign) {
    add_space(words);
    strbuf_format(words, "%c ", sign);
}

static void end_sentence(Splitter *splitter) {
    add_space(&splitter->words);
    splitter->current.words = strbuf_str(&splitter->words).data;
    if (splitter->words.len > 1) vec_push(&splitter->sentences, splitter->current);
    *splitter = (Splitter){splitter->sentences};
}

static void add_prose(Splitter *splitter, Str text) {
    for (ptrdiff_t i = 0; i < text.len; i++) {
        unsigned char c = (unsigned char)text.data[i];
        if (splitter->words.len == 0 || strchr(" ()", c)) add_space(&splitter->words);
        if (isalnum(c))
            strbuf_put(&splitter->words, (char)tolower(c));
        else if (!strchr(" ()", c))
            add_sign(&splitter->words, (char)c);
        if (strchr(".?!", c) && (i + 1 == text.len || strchr(" )", text.data[i + 1])))
            end_sentence(splitter);
    }
}

static bool is_integer(Str text) {
    str_skip(&text, "-");
    return text.len > 0 && (ptrdiff_t)strspn(str_cstr(text), "0123456789") == text.len;
}

// Whether a span is a value that stands alone, and not a highlighted part of a phrase or of code.
static bool read_value(const Block *block, const Span *span, Highlight *value) {
    const Span *before = span > block->spans.items ? span - 1 : &(Span){0};
    const Span *after = span < &vec_last(&block->spans) ? span + 1 : &(Span){0};
    bool follows_equals = str_ends(str_trim(before->text), "=");
    if (before->emphasised || after->emphasised || after->code || (before->code && !follows_equals))
        return false;
    Str text = str_trim(span->text);
    bool is_equation = str_contains(text, " = ");
    while (str_contains(text, " = ")) str_cut(&text, " = ");
    Markup markup = !span->emphasised ? MARKUP_CODE : span->code ? MARKUP_BOTH : MARKUP_EMPHASIS;
    *value = (Highlight){str_of(str_cstr(text)), markup, is_equation || follows_equals};
    // A single letter or sign is a part of the puzzle's notation.
    return is_integer(text) || (markup == MARKUP_BOTH && text.len > 1 && !str_contains(text, " "));
}

static void add_value(Splitter *splitter, Highlight value) {
    __auto_type values = &splitter->current.values;
    if (values->len > 0 && value.markup < vec_last(values).markup) return;
    if (values->len > 0 && value.markup > vec_last(values).markup) values->len = 0;
    add_space(&splitter->words);
    value.is_concluded |= sentence_has(strbuf_str(&splitter->words).data + splitter->value_end,
                                       "so|therefore|total|together|producing|produces|answer");
    splitter->value_end = splitter->words.len - 1;
    value.at = splitter->words.len;
    vec_push(values, value);
}

static bool is_list_of_numbers(Str text) {
    int count = 0;
    for (Str rest = words_replace(text, ",", " "); rest.len > 0;) {
        Str word = str_cut(&rest, " ");
        if (word.len > 0 && !is_integer(word)) return false;
        count += word.len > 0;
    }
    return count >= 3;
}

Sentences sentences_of(const Block *paragraph) {
    Splitter splitter = {0};
    vec_each(span, &paragraph->spans) {
        Highlight value;
        bool is_value = (span->code || span->emphasised) && read_value(paragraph, span, &value);
        if (is_value) add_value(&splitter, value);
        splitter.current.quotes_list |=
            span->code && !span->emphasised && is_list_of_numbers(span->text);
        if (is_value || span->code)
            add_sign(&splitter.words, '#');
        else
            add_prose(&splitter, span->text);
    }
    end_sentence(&splitter);
    return splitter.sentences;
}

Sentences sentences_before(const Page *page, const CodeBlock *code) {
    bool is_first = code->block == page->parts[code->part - 1].prose.items;
    return is_first || code->block[-1].kind != BLOCK_PARAGRAPH ? (Sentences){0}
                                                               : sentences_of(code->block - 1);
}
