#include "page/example_guess.h"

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

// The shape of a text: how often each kind of character follows each other kind.
enum { KINDS = 64, SHAPE_SAMPLE = 1 << 16 };

typedef struct {
    int pairs[KINDS * KINDS];
    int total;
} Shape;

static int kind_of(unsigned char c) {
    static const char SIGNS[] = "\n !\"#$%&'()*+,-./:;<=>?@[\\]^_`{|}~";
    const char *sign = c ? strchr(SIGNS, c) : NULL;
    return sign ? 4 + (int)(sign - SIGNS) : isdigit(c) ? 1 : islower(c) ? 2 : isupper(c) ? 3 : 0;
}

static Shape shape_of(Str text) {
    Shape shape = {0};
    int before = kind_of('\n');
    for (ptrdiff_t i = 0; i < text.len && i < SHAPE_SAMPLE; i++) {
        int kind = kind_of((unsigned char)text.data[i]);
        if (kind == before && kind != kind_of('\n')) continue; // examples have shorter runs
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

// From 0 to 1.
static double likeness(Str text, const Shape *model) {
    Shape shape = shape_of(text);
    return share_in(&shape, model) * share_in(model, &shape);
}

static Str lower_case(const Block *block) {
    char *text = str_cstr(prose_text(block));
    for (char *c = text; *c; c++) *c = (char)tolower((unsigned char)*c);
    return str_of(text);
}

static Str introduction_of(const Page *page, const CodeBlock *code) {
    bool is_first = code->block == page->parts[code->part - 1].prose.items;
    return is_first || code->block[-1].kind == BLOCK_CODE ? (Str){0} : lower_case(code->block - 1);
}

// A paragraph that leaves the example that was being worked for others.
static bool brings_other_example(Str paragraph) {
    static const char *const PHRASES[] = {
        "another example", "more example",   "other example",     "larger example",
        "new example",     "second example", "different example", "some examples",
    };
    for (int i = 0; i < AOC_COUNT(PHRASES); i++)
        if (str_contains(paragraph, PHRASES[i])) return true;
    return false;
}

static bool has_emphasis(const Block *block) {
    vec_each(span, &block->spans) {
        if (span->emphasised) return true;
    }
    return false;
}

// Each of these weights was chosen on the pages of 2020 to 2022; docs/site.md has the result.
static double merit_of(const Page *page, const CodeBlock *code, const Shape *input) {
    Str introduction = introduction_of(page, code);
    bool hinted = str_contains(introduction, "example") || str_contains(introduction, "suppose");
    double announced = str_contains(introduction, "for example") ? 1 : hinted ? 0.5 : 0;
    return announced + 3 * likeness(code->text, input);
}

const CodeBlock *example_guess_first(const Page *page, CodeBlocks blocks, Str input) {
    const double head_start = 0.25; // later blocks tend to be steps in working the first
    Shape model = shape_of(input);
    const CodeBlock *best = NULL;
    double most = 0;
    vec_each(code, &blocks) {
        if (code->part != 1) break;
        double merit = merit_of(page, code, &model);
        if (best && merit <= most + head_start) continue;
        best = code;
        most = merit;
    }
    return best;
}

static bool is_new_example(const Page *page, const CodeBlock *code) {
    Str introduction = introduction_of(page, code);
    bool looks_back = str_contains(introduction, "above") || str_contains(introduction, "same") ||
                      str_contains(introduction, "again");
    return !has_emphasis(code->block) &&
           (brings_other_example(introduction) ||
            (!looks_back && str_contains(introduction, "for example")));
}

const CodeBlock *example_guess_second(const Page *page, CodeBlocks blocks, Str first, Str input) {
    const double alike = 0.7;
    Shape model = shape_of(input.len > 0 ? input : first);
    const CodeBlock *found = NULL;
    vec_each(code, &blocks) {
        if (code->part != 2) continue;
        if (str_eq(code->text, first))
            found = NULL; // the text has come back to it
        else if (!found && is_new_example(page, code) && likeness(code->text, &model) > alike)
            found = code;
    }
    return found;
}

// How much a span looks like the site's way of giving a result.
typedef enum { UNLIKE_RESULT, LIKE_OLD_RESULT, LIKE_RESULT } Look;

static Look look_of(const Block *block, const Span *span) {
    bool in_question = (span > block->spans.items && span[-1].emphasised) ||
                       (span < &vec_last(&block->spans) && span[1].emphasised);
    if (in_question || str_trim(span->text).len == 0) return UNLIKE_RESULT;
    if (span->emphasised && span->code) return LIKE_RESULT;
    // Before 2020 a result had only one of the two styles.
    bool is_number = str_to_int(span->text, &(int64_t){0});
    return is_number && (span->emphasised || span->code) ? LIKE_OLD_RESULT : UNLIKE_RESULT;
}

// Of "4 * 9 = 36", the result.
static Str result_in(Str text) {
    for (text = str_trim(text); str_contains(text, " = ");) str_cut(&text, " = ");
    return str_of(str_cstr(text));
}

// The last result after the example, unless the text gives one and at once turns to other examples.
Str example_guess_answer(const Page *page, int part, const CodeBlock *example) {
    if (part > page->part_count) return (Str){0};
    Prose prose = page->parts[part - 1].prose;
    const Block *start = example->part == part ? example->block : prose.items, *given_in = NULL;
    Str answer = {0};
    Look best = LIKE_OLD_RESULT;
    vec_each(block, &prose) {
        if (block < start || block->kind == BLOCK_CODE) continue;
        if (given_in && block == given_in + 1 && str_ends(prose_text(block), ":") &&
            brings_other_example(lower_case(block)))
            break;
        vec_each(span, &block->spans) {
            if (look_of(block, span) < best) continue;
            best = look_of(block, span);
            answer = result_in(span->text);
            given_in = block;
        }
    }
    return answer;
}
