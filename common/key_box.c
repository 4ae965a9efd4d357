#include "table_parts.h"

// With fewer keys a box would not repay its planning. With more, its cells could not be numbered.
enum { FEWEST_KEYS = 64, MOST_KEYS = 1 << 28 };

typedef struct {
    int64_t low[AOC_MOST_AXES], high[AOC_MOST_AXES]; // both included
} Span;

// Clearing a cell costs about a fiftieth of hashing a key, so a box that fits in the cache may be
// nearly empty. A larger one must not take much more memory than buckets would.
static double most_cells(ptrdiff_t len) {
    double cached = 1024 + 32 * (double)len, large = 0x1p20 + 8 * (double)len;
    return cached < large ? cached : large;
}

static double volume_of(const Span *span, size_t axes) {
    double volume = 1;
    for (size_t axis = 0; axis < axes; axis++)
        volume *= (double)(span->high[axis] - span->low[axis] + 1);
    return volume;
}

// The usual keys get a loop of their own, in which their size is a constant.
#define WITH_CONSTANT_AXES(shape, function, ...)                          \
    switch (aoc_axis_size(shape) == 4 ? shape.key_size : 0) {             \
    case 4: function((AocShape){shape.size, 4, 4}, __VA_ARGS__); break;   \
    case 8: function((AocShape){shape.size, 8, 4}, __VA_ARGS__); break;   \
    case 12: function((AocShape){shape.size, 12, 4}, __VA_ARGS__); break; \
    case 16: function((AocShape){shape.size, 16, 4}, __VA_ARGS__); break; \
    default: function(shape, __VA_ARGS__);                                \
    }

AOC_INLINE void widen(AocShape shape, const AocTable *table, ptrdiff_t from, ptrdiff_t to,
                      Span *span) {
    Span wider = *span;
    for (ptrdiff_t i = from; i < to; i++) {
#pragma GCC unroll 4
        for (size_t axis = 0; axis < aoc_axis_count(shape); axis++) {
            int64_t at = aoc_coordinate(shape, aoc_table_item(table, shape, i), axis);
            wider.low[axis] = at < wider.low[axis] ? at : wider.low[axis];
            wider.high[axis] = at > wider.high[axis] ? at : wider.high[axis];
        }
    }
    *span = wider;
}

// Widens `span` to hold all the keys. Gives up as soon as they turn out to be too far apart.
static bool surround_keys(const AocTable *table, AocShape shape, Span *span) {
    for (ptrdiff_t from = 0, to; from < table->len; from = to) {
        to = 2 * from + 16 < table->len ? 2 * from + 16 : table->len;
        WITH_CONSTANT_AXES(shape, widen, table, from, to, span)
        if (volume_of(span, aoc_axis_count(shape)) > most_cells(table->len)) return false;
    }
    return true;
}

// A table with a box has one bucket, for the keys outside it.
static void surround_outsiders(const AocTable *table, AocShape shape, Span *span) {
    for (int slot = 0; slot < BUCKET_SLOTS; slot++) {
        ptrdiff_t index = table->buckets->indices[slot];
        if (table->buckets->tags[slot]) widen(shape, table, index, index + 1, span);
    }
}

// Adds `eighths` of its width to each side of `keys` that lies beyond the old box. An axis with few
// values, such as a direction, gains nothing.
static Span with_margins(Span keys, const Span *old, size_t axes, int eighths) {
    for (size_t axis = 0; axis < axes; axis++) {
        int64_t width = keys.high[axis] - keys.low[axis] + 1;
        int64_t margin = width > 4 ? width * eighths / 8 : 0;
        if (keys.low[axis] < old->low[axis]) keys.low[axis] -= margin;
        if (keys.high[axis] > old->high[axis]) keys.high[axis] += margin;
        if (keys.low[axis] < INT32_MIN) keys.low[axis] = INT32_MIN;
        if (keys.high[axis] > INT32_MAX) keys.high[axis] = INT32_MAX;
    }
    return keys;
}

// Without a box the span is empty, so every key lies beyond it.
static Span span_of(const AocKeyBox *box) {
    Span span;
    for (size_t axis = 0; axis < AOC_MOST_AXES; axis++) {
        span.low[axis] = box ? (int32_t)box->bounds.origin[axis] : INT32_MAX;
        span.high[axis] = box ? span.low[axis] + box->bounds.extent[axis] - 1 : INT32_MIN;
    }
    return span;
}

// Short axes, such as a direction, vary fastest, so that the states of one place share a cache
// line.
static AocBounds bounds_of(const Span *span, size_t axes) {
    AocBounds bounds = {.volume = 1};
    for (int pass = 0; pass < 2; pass++)
        for (size_t axis = 0; axis < axes; axis++) {
            uint32_t extent = (uint32_t)(span->high[axis] - span->low[axis] + 1);
            if ((extent > 16) != pass) continue;
            bounds.origin[axis] = (uint32_t)span->low[axis];
            bounds.extent[axis] = extent;
            bounds.stride[axis] = bounds.volume;
            bounds.volume *= extent;
        }
    return bounds;
}

AocBounds key_box_plan(const AocTable *table, AocShape shape) {
    size_t axes = aoc_axis_count(shape);
    if (axes == 0 || table->len < FEWEST_KEYS || table->len > MOST_KEYS) return (AocBounds){0};
    Span old = span_of(table->box), keys = old;
    if (table->box)
        surround_outsiders(table, shape, &keys);
    else if (!surround_keys(table, shape, &keys))
        return (AocBounds){0};

    // A box always grows by some fraction, so that all of its rebuildings cost little together.
    for (int eighths = table->box ? 8 : 2; eighths >= (table->box ? 2 : 1); eighths /= 2) {
        Span span = with_margins(keys, &old, axes, eighths);
        if (volume_of(&span, axes) <= most_cells(table->len)) return bounds_of(&span, axes);
    }
    return (AocBounds){0};
}

AOC_INLINE void fill(AocShape shape, AocTable table) {
    for (ptrdiff_t i = 0; i < table.len; i++)
        *aoc_key_cell(table.box, shape, aoc_table_item(&table, shape, i)) = (uint32_t)i + 1;
}

void key_box_fill(const AocTable *table, AocShape shape) { WITH_CONSTANT_AXES(shape, fill, *table) }
