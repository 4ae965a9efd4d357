// How debug() writes each kind of value.
#include "aoc/debug.h"

#include <inttypes.h>
#include <stdlib.h>

#include "aoc/bitset.h"
#include "aoc/graph.h"
#include "aoc/json.h"
#include "aoc/utf8.h"

static void show(FILE *out, const void *at, AocDebugType type);

// Control characters and bad UTF-8 are written as C's escapes. So is `quote`, unless it is 0.
static void show_text(FILE *out, Str text, char quote) {
    if (quote) fputc(quote, out);
    while (text.len > 0) {
        const char *start = text.data;
        int32_t code = utf8_next(&text);
        if (code == '\n' || code == '\t')
            fputs(code == '\n' ? "\\n" : "\\t", out);
        else if (code < ' ' || (code >= 0x7F && code < 0xA0))
            while (start < text.data) fprintf(out, "\\x%02X", (unsigned char)*start++);
        else if (quote && (code == quote || code == '\\'))
            fprintf(out, "\\%c", (char)code);
        else
            fwrite(start, 1, (size_t)(text.data - start), out);
    }
    if (quote) fputc(quote, out);
}

static AocDigits digits_of(const void *at, AocDebugType type) {
    __uint128_t bits = 0;
    for (size_t i = 0; i < type.size; i++) {
        size_t byte = __BYTE_ORDER__ == __ORDER_BIG_ENDIAN__ ? i : type.size - 1 - i;
        bits = bits << 8 | ((const uint8_t *)at)[byte];
    }
    if (type.kind != AOC_DEBUG_SIGNED) return aoc_number_digits(aoc_number_unsigned(bits));
    size_t unused = (128 - 8 * type.size) % 128;
    return aoc_number_digits(aoc_number_signed((__int128_t)(bits << unused) >> unused));
}

// With the fewest digits that tell it from any other number of its type.
static void show_real(FILE *out, const void *at, size_t size) {
    long double real = size == sizeof(float)    ? *(const float *)at
                       : size == sizeof(double) ? *(const double *)at
                                                : *(const long double *)at;
    char text[64];
    for (int digits = size == sizeof(float) ? 6 : 15; digits <= 36; digits++) {
        snprintf(text, sizeof text, "%.*Lg", digits, real);
        long double read = size == sizeof(float)    ? strtof(text, NULL)
                           : size == sizeof(double) ? strtod(text, NULL)
                                                    : strtold(text, NULL);
        if (read == real) break;
    }
    fprintf(out, "%s%s", text, strpbrk(text, ".en") ? "" : ".0");
}

static void show_items(FILE *out, const char *brackets, const void *items, ptrdiff_t count,
                       AocDebugType type) {
    fputc(brackets[0], out);
    for (ptrdiff_t i = 0; i < count; i++) {
        if (i > 0) fputs(", ", out);
        show(out, (const char *)items + (size_t)i * type.size, type);
    }
    fputc(brackets[1], out);
}

static void show_vec(FILE *out, const void *at, AocDebugType type) {
    Vec(char) vec;
    memcpy(&vec, at, sizeof vec);
    show_items(out, "[]", vec.items, vec.len, type);
}

static void show_deque(FILE *out, const void *at, AocDebugType type) {
    Deque(char) deque;
    memcpy(&deque, at, sizeof deque);
    fputc('[', out);
    for (ptrdiff_t i = 0; i < deque.len; i++) {
        if (i > 0) fputs(", ", out);
        show(out, deque.ring + (size_t)((deque.head + i) % deque.cap) * type.size, type);
    }
    fputc(']', out);
}

static void show_table(FILE *out, const AocDebugArgument *argument) {
    const AocTable *table = argument->at;
    if (argument->value_offset == 0) {
        show_items(out, "{}", table->items, table->len, argument->item);
        return;
    }
    fputc('{', out);
    for (ptrdiff_t i = 0; i < table->len; i++) {
        const char *entry = (const char *)table->items + (size_t)i * argument->entry_size;
        if (i > 0) fputs(", ", out);
        show(out, entry, argument->item);
        fputs(": ", out);
        show(out, entry + argument->value_offset, argument->value);
    }
    fputc('}', out);
}

// Each row is a line. Characters and bools make a picture, and integers stand in columns.
static void show_grid(FILE *out, const void *at, AocDebugType type) {
    Grid grid;
    memcpy(&grid, at, sizeof grid);
    bool integers = type.kind == AOC_DEBUG_SIGNED || type.kind == AOC_DEBUG_UNSIGNED;
    size_t area = (size_t)grid.width * (size_t)grid.height, widest = 0;
    for (size_t i = 0; integers && i < area; i++) {
        AocDigits digits = digits_of(grid.cells + i * type.size, type);
        if (strlen(digits.text) > widest) widest = strlen(digits.text);
    }
    fprintf(out, "%d x %d", grid.width, grid.height);
    for (size_t i = 0; i < area; i++) {
        const char *cell = grid.cells + i * type.size;
        bool drawn = type.kind == AOC_DEBUG_CHAR || type.kind == AOC_DEBUG_BOOL;
        fputs(i % (size_t)grid.width == 0 ? "\n  " : drawn ? "" : " ", out);
        if (integers) {
            AocDigits digits = digits_of(cell, type);
            fprintf(out, "%*s", (int)widest, digits.text);
        } else if (drawn) {
            show_text(out, (Str){type.kind == AOC_DEBUG_CHAR ? cell : *cell ? "#" : ".", 1}, 0);
        } else {
            show(out, cell, type);
        }
    }
}

static void show_bitset(FILE *out, const BitSet *set) {
    fputc('{', out);
    bitset_each(number, set)
        fprintf(out, "%s%td", number > bitset_next(set, 0) ? ", " : "", number);
    fputc('}', out);
}

static void show_graph(FILE *out, const Graph *graph) {
    fprintf(out, "%td nodes", graph->nodes.len);
    for (ptrdiff_t node = 0; node < graph->nodes.len; node++) {
        fputs("\n  ", out);
        show_text(out, graph->nodes.items[node], 0);
        fputc(':', out);
        vec_each(edge, &graph->edges.items[node]) {
            if (edge->removed) continue;
            fputc(' ', out);
            show_text(out, graph->nodes.items[edge->to], 0);
            if (edge->weight != 1) fprintf(out, "=%" PRId64, edge->weight);
        }
    }
}

static void show_corners(FILE *out, const void *min, const void *max, size_t size) {
    show(out, min, (AocDebugType){.kind = AOC_DEBUG_POINT, .size = size});
    fputs(" to ", out);
    show(out, max, (AocDebugType){.kind = AOC_DEBUG_POINT, .size = size});
}

// C cannot list the fields of a struct. Most that days have are made of integers of one size.
static void show_unknown(FILE *out, const void *at, AocDebugType type) {
    size_t size = type.align >= 8 ? 8 : type.align == 4 ? 4 : 1;
    fputs(size == 8 ? "int64s" : size == 4 ? "ints" : "bytes", out);
    show_items(
        out, "()", at, (ptrdiff_t)(type.size / size),
        (AocDebugType){.kind = size == 1 ? AOC_DEBUG_UNSIGNED : AOC_DEBUG_SIGNED, .size = size});
}

static void show_array(FILE *out, const AocDebugArgument *argument) {
    AocDebugType item = argument->item, cell = argument->cell;
    ptrdiff_t count = (ptrdiff_t)(argument->size / item.size);
    if (item.kind == AOC_DEBUG_CHAR) {
        show(out, argument->at, (AocDebugType){.kind = AOC_DEBUG_CHARS, .size = argument->size});
    } else if (item.kind == AOC_DEBUG_UNKNOWN && item.size > cell.size) {
        fputc('[', out);
        for (ptrdiff_t i = 0; i < count; i++) {
            if (i > 0) fputs(", ", out);
            show_items(out, "[]", (const char *)argument->at + (size_t)i * item.size,
                       (ptrdiff_t)(item.size / cell.size), cell);
        }
        fputc(']', out);
    } else {
        show_items(out, "[]", argument->at, count, item);
    }
}

static void show(FILE *out, const void *at, AocDebugType type) {
    static const AocDebugType coordinate = {.kind = AOC_DEBUG_SIGNED, .size = sizeof(int)},
                              integer = {.kind = AOC_DEBUG_SIGNED, .size = sizeof(int64_t)};
    const Box *box = at;
    const Box3 *box3 = at;
    const Interval *range = at;
    switch (type.kind) {
    case AOC_DEBUG_SIGNED:
    case AOC_DEBUG_UNSIGNED: {
        AocDigits digits = digits_of(at, type);
        fputs(digits.text, out);
        break;
    }
    case AOC_DEBUG_REAL: show_real(out, at, type.size); break;
    case AOC_DEBUG_BOOL: fputs(*(const bool *)at ? "true" : "false", out); break;
    case AOC_DEBUG_CHAR: show_text(out, (Str){at, 1}, '\''); break;
    case AOC_DEBUG_CHARS: show_text(out, (Str){at, (ptrdiff_t)strnlen(at, type.size)}, '"'); break;
    case AOC_DEBUG_STR: show_text(out, *(const Str *)at, '"'); break;
    case AOC_DEBUG_C_STRING:
    case AOC_DEBUG_POINTER: {
        const char *pointer;
        memcpy(&pointer, at, sizeof pointer);
        if (!pointer)
            fputs("NULL", out);
        else if (type.kind == AOC_DEBUG_POINTER)
            fprintf(out, "%p", (const void *)pointer);
        else
            show_text(out, str_of(pointer), '"');
        break;
    }
    case AOC_DEBUG_POINT:
        show_items(out, "()", at, (ptrdiff_t)(type.size / sizeof(int)), coordinate);
        break;
    case AOC_DEBUG_BOX: show_corners(out, &box->min, &box->max, sizeof box->min); break;
    case AOC_DEBUG_BOX3: show_corners(out, &box3->min, &box3->max, sizeof box3->min); break;
    case AOC_DEBUG_INTERVAL:
        fprintf(out, "%" PRId64 "..%" PRId64, range->first, range->last);
        break;
    case AOC_DEBUG_INTS: show_vec(out, at, integer); break;
    case AOC_DEBUG_STRS:
        show_vec(out, at, (AocDebugType){.kind = AOC_DEBUG_STR, .size = sizeof(Str)});
        break;
    case AOC_DEBUG_POINTS:
        show_vec(out, at, (AocDebugType){.kind = AOC_DEBUG_POINT, .size = sizeof(Point)});
        break;
    case AOC_DEBUG_POINTS3:
        show_vec(out, at, (AocDebugType){.kind = AOC_DEBUG_POINT, .size = sizeof(Point3)});
        break;
    case AOC_DEBUG_BITSET: show_bitset(out, at); break;
    case AOC_DEBUG_GRID:
        show_grid(out, at, (AocDebugType){.kind = AOC_DEBUG_CHAR, .size = 1});
        break;
    case AOC_DEBUG_JSON: show_text(out, ((const Json *)at)->text, 0); break;
    case AOC_DEBUG_GRAPH: show_graph(out, at); break;
    case AOC_DEBUG_UNKNOWN: show_unknown(out, at, type); break;
    }
}

void aoc_debug_show(FILE *out, const AocDebugArgument *argument) {
    const void *at = argument->at;
    AocDebugType item = argument->item;
    switch (argument->form) {
    case AOC_DEBUG_ONE: show(out, at, item); break;
    case AOC_DEBUG_VEC: show_vec(out, at, item); break;
    case AOC_DEBUG_DEQUE: show_deque(out, at, item); break;
    case AOC_DEBUG_TABLE: show_table(out, argument); break;
    case AOC_DEBUG_GRID_OF: show_grid(out, at, item); break;
    case AOC_DEBUG_ARRAY: show_array(out, argument); break;
    }
}
