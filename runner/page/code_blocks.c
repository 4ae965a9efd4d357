#include "page/code_blocks.h"

#include <ctype.h>
#include <strings.h>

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
    static const char SIGNS[] = "\n !\"#$%&'()*+,-./:;<=>?@[\\]^_`{|}~";
    const char *sign = c ? strchr(SIGNS, c) : NULL;
    return sign ? 4 + (int)(sign - SIGNS) : isdigit(c) ? 1 : islower(c) ? 2 : isupper(c) ? 3 : 0;
}

// `newline` is the character that the end of a line counts as.
static Shape shape_of(Str text, unsigned char newline) {
    Shape shape = {0};
    int before = kind_of(newline);
    for (ptrdiff_t i = 0; i < text.len && i < SHAPE_SAMPLE; i++) {
        int kind = kind_of(text.data[i] == '\n' ? newline : (unsigned char)text.data[i]);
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

double code_block_likeness(Str text, Str other) {
    Shape a = shape_of(text, '\n'), b = shape_of(other, '\n');
    return share_in(&a, &b) * share_in(&b, &a);
}

// A table of numbers differs from a list of them only in its few words.
static bool has_letter(Str text) {
    for (ptrdiff_t i = 0; i < text.len; i++)
        if (isalpha((unsigned char)text.data[i])) return true;
    return false;
}

// A short example may have on one line what an input has on many.
bool code_block_has_form_of(Str text, Str model) {
    Shape a = shape_of(text, ' '), b = shape_of(model, ' ');
    return (has_letter(model) || !has_letter(text)) && share_in(&a, &b) >= 0.9 &&
           share_in(&b, &a) >= 0.6;
}

// The first word of a line such as "After 2 rounds:" or "== Step 1 ==", or NULL.
static const char *label_of(Str line) {
    static const char *const LABELS[] = {"initial", "start", "before", "after", "step",   "round",
                                         "turn",    "move",  "day",    "tick",  "minute", "second"};
    const char *text = str_cstr(line), *word = text + strspn(text, "=- ");
    if (!strchr(text, ':') && !str_starts(text, "==") && !str_starts(text, "--")) return NULL;
    for (int i = 0; i < AOC_COUNT(LABELS); i++)
        if (strncasecmp(word, LABELS[i], strlen(LABELS[i])) == 0) return LABELS[i];
    return NULL;
}

// An example may well lack some of what the input has, but seldom has much that the input lacks.
bool code_block_may_be_like(Str text, Str input) {
    if (str_contains(str_trim(text), "\n") && !str_contains(str_trim(input), "\n")) return false;
    Shape a = shape_of(text, ' '), b = shape_of(input, ' ');
    return share_in(&a, &b) >= 0.75 && share_in(&b, &a) >= 0.4;
}

bool code_block_is_trace(Str text, Str input) {
    const char *sample = str_cstr(str_slice(input, 0, SHAPE_SAMPLE));
    if (input.len > 0 && str_contains(str_trim(text), "\n\n") && !str_contains(input, "\n\n"))
        return true;
    int labels = 0;
    str_each_line(line, text) {
        const char *label = label_of(line);
        if (!label || strcasestr(sample, label)) continue;
        // Without an input to compare with, a single "start: 5" may well be a part of one.
        if (input.len > 0 || !str_contains(str_trim(line), ": ") || ++labels == 2) return true;
    }
    return false;
}
