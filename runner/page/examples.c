// An example's answer is the last highlighted value before the next example or the end of the part.
// A further rule must beat that on pages which it was not made for: see tools/score_examples.py.
#include "page/examples.h"

#include <ctype.h>

CodeBlocks example_blocks(const Page *page) {
    CodeBlocks blocks = {0};
    for (int part = 1; part <= page->part_count; part++) {
        vec_each(block, &page->parts[part - 1].prose) {
            if (block->kind != BLOCK_CODE || str_trim(prose_text(block)).len == 0) continue;
            Str text = prose_text(block);
            if (!str_ends(text, "\n")) text = str_format("%.*s\n", STR_ARG(text));
            vec_push(&blocks, (CodeBlock){text, part, block});
        }
    }
    return blocks;
}

enum { KINDS = 64, SHAPE_SAMPLE = 1 << 16 };

// How often each kind of character follows each other kind.
typedef struct {
    int pairs[KINDS * KINDS];
    int total;
} Shape;

// Each sign is a kind of its own. Digits, small letters and capitals are one kind each.
static int kind_of(unsigned char c) {
    static const char SIGNS[] = " !\"#$%&'()*+,-./:;<=>?@[\\]^_`{|}~";
    const char *sign = c ? strchr(SIGNS, c) : NULL;
    return sign ? 4 + (int)(sign - SIGNS) : isdigit(c) ? 1 : islower(c) ? 2 : isupper(c) ? 3 : 0;
}

// The end of a line counts as a space: an example may have on one line what an input has on many.
static Shape shape_of(Str text) {
    Shape shape = {0};
    int before = kind_of(' ');
    for (ptrdiff_t i = 0; i < text.len && i < SHAPE_SAMPLE; i++) {
        int kind = kind_of(text.data[i] == '\n' ? ' ' : (unsigned char)text.data[i]);
        if (kind == before) continue; // examples have shorter runs
        shape.pairs[before * KINDS + kind]++;
        shape.total++;
        before = kind;
    }
    return shape;
}

// The share of one shape's pairs that the other has at all.
static double share_in(const Shape *shape, const Shape *other) {
    int shared = 0;
    for (int i = 0; i < KINDS * KINDS; i++) shared += other->pairs[i] ? shape->pairs[i] : 0;
    return shape->total ? (double)shared / shape->total : 0;
}

// An example may well lack some of what the input has, but seldom has much that the input lacks.
static bool has_form_of(Str text, Str input) {
    if (input.len == 0) return true;
    if (str_contains(str_trim(text), "\n") && !str_contains(str_trim(input), "\n")) return false;
    Shape a = shape_of(text), b = shape_of(input);
    return share_in(&a, &b) >= 0.75 && share_in(&b, &a) >= 0.4;
}

// Whether the text has one of the phrases, which "|" separates.
static bool mentions(Str text, const char *phrases) {
    for (Str rest = str_of(phrases); rest.len > 0;)
        if (strcasestr(text.data, str_cstr(str_cut(&rest, "|")))) return true;
    return false;
}

static Str paragraph_before(const Page *page, const CodeBlock *code) {
    bool is_first = code->block == page->parts[code->part - 1].prose.items;
    return is_first || code->block[-1].kind != BLOCK_PARAGRAPH ? str_of("")
                                                               : prose_text(code->block - 1);
}

// The first block of part 1 that has the input's form and is called an example; or else the first
// that has the form.
static const CodeBlock *first_example(const Page *page, CodeBlocks blocks, Str input) {
    const CodeBlock *unannounced = NULL;
    vec_each(code, &blocks) {
        if (code->part != 1 || !has_form_of(code->text, input)) continue;
        if (mentions(paragraph_before(page, code), "example|suppose")) return code;
        if (!unannounced) unannounced = code;
    }
    return unannounced;
}

// Whether a block works on an example: it redraws that, or starts with one of its rows.
static bool is_working(const CodeBlock *code, Str example) {
    vec_each(span, &code->block->spans) {
        if (span->emphasised) return true;
    }
    Str rest = code->text, first_row = str_cut(&rest, "\n");
    str_each_line(row, example) {
        if (str_eq(row, first_row)) return true;
    }
    return code->text.len == example.len;
}

// "For example" may also lead to the working of the example at hand, but "another example" cannot.
static bool is_further_example(const Page *page, const CodeBlock *code, Examples so_far) {
    Str sentence = paragraph_before(page, code);
    while (str_contains(sentence, ". ")) str_cut(&sentence, ". ");
    bool is_new =
        mentions(sentence,
                 "another example|larger example|bigger example|smaller example|second example|new "
                 "example|different example|complex example|complicated example|more examples");
    if (mentions(sentence, "above|same|again") ||
        !(is_new || mentions(sentence, "for example|an example|suppose|consider")))
        return false;
    vec_each(example, &so_far) {
        Str text = example->code->text;
        if (str_contains(text, code->text) || (!is_new && is_working(code, text))) return false;
    }
    return true;
}

// The value that a span highlights on its own, or nothing. The site writes a result as emphasised
// code; before 2020 it often had the emphasis alone.
static Str value_of(const Block *block, const Span *span, bool needs_code) {
    const Span *before = span > block->spans.items ? span - 1 : &(Span){0};
    const Span *after = span < &vec_last(&block->spans) ? span + 1 : &(Span){0};
    if (block->kind != BLOCK_PARAGRAPH || !span->emphasised || (needs_code && !span->code) ||
        before->emphasised || after->emphasised || after->code)
        return (Str){0};
    Str text = str_trim(span->text);
    while (str_contains(text, " = ")) str_cut(&text, " = ");
    // A single letter or sign is a part of the puzzle's notation.
    bool is_word = span->code && text.len > 1 && !str_contains(text, " ");
    return is_word || str_to_int(text, &(int64_t){0}) ? str_of(str_cstr(text)) : (Str){0};
}

static bool has_emphasised_code(Prose prose) {
    vec_each(block, &prose) {
        vec_each(span, &block->spans) {
            if (value_of(block, span, true).data) return true;
        }
    }
    return false;
}

// Part 2 goes on with the last example of part 1. A value in a list is a step or another case: it
// is no answer, and shows that the value before it was none either.
static void read_answers(const Page *page, Examples examples) {
    Example *subject = NULL;
    for (int part = 1; part <= page->part_count; part++) {
        Prose prose = page->parts[part - 1].prose;
        bool needs_code = part == 2 || has_emphasised_code(prose);
        vec_each(block, &prose) {
            vec_each(example, &examples) {
                if (example->code->block == block) subject = example;
            }
            vec_each(span, &block->spans) {
                Str value = value_of(block, span, needs_code);
                if (subject && value.data)
                    subject->answers[part - 1] = block->depth ? (Str){0} : value;
            }
        }
    }
}

Examples example_guess_all(const Page *page, CodeBlocks blocks, Str input) {
    Examples examples = {0};
    const CodeBlock *first = first_example(page, blocks, input);
    vec_each(code, &blocks) {
        if (code == first || (examples.len > 0 && has_form_of(code->text, input) &&
                              is_further_example(page, code, examples)))
            vec_push(&examples, (Example){code});
    }
    read_answers(page, examples);
    return examples;
}

Example example_guess_as_only(const Page *page, const CodeBlock *only) {
    Example example = {only};
    read_answers(page, (Examples){&example, 1, 1});
    return example;
}
