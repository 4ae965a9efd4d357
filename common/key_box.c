#include "table_parts.h"

// With fewer keys a box would not repay its planning. With more, its cells could not be numbered.
enum { FEWEST_KEYS = 64, MOST_KEYS = 1 << 28 };

typedef struct {
    int64_t low[AOC_MOST_AXES], high[AOC_MOST_AXES]; // both included
} Span;

// Clearing a cell costs about a fiftieth of hashing a key, so a box that fits in the cache may be
// nearly empty. A larger one must not take much more memory than buckets would.
static double most_cells(ptrdiff_t len) {
    double cached = 1024 + (len < 8192 ? 32 : 128) * (double)len,
           large = 0x1.8p20 + 8 * (double)len;
    return cached < large ? cached : large;
}

static double volume_of(const Span *span, size_t axes) {
    double volume = 1;
    for (size_t axis = 0; axis < axes; axis++)
        volume *= (double)(span->high[axis] - span->low[axis] + 1);
    return volume;
}

// Keys are read one axis at a time, so that the inner loop is the same for any number of axes.
enum { BATCH = 128 };

static void read_axis(const AocTable *table, AocShape shape, ptrdiff_t from, ptrdiff_t count,
                      size_t axis, int32_t *values) {
    const char *item = aoc_table_item(table, shape, from);
    if (aoc_axis_size(shape) == sizeof *values)
        for (ptrdiff_t i = 0; i < count; i++, item += shape.size)
            memcpy(values + i, item + axis * sizeof *values, sizeof *values);
    else
        for (ptrdiff_t i = 0; i < count; i++, item += shape.size)
            values[i] = aoc_coordinate(shape, item, axis);
}

// `count` is at most BATCH.
static void widen(const AocTable *table, AocShape shape, ptrdiff_t from, ptrdiff_t count,
                  Span *span) {
    for (size_t axis = 0; axis < aoc_axis_count(shape); axis++) {
        int32_t values[BATCH];
        read_axis(table, shape, from, count, axis, values);
        int64_t low = span->low[axis], high = span->high[axis];
        for (ptrdiff_t i = 0; i < count; i++) {
            low = values[i] < low ? values[i] : low;
            high = values[i] > high ? values[i] : high;
        }
        span->low[axis] = low;
        span->high[axis] = high;
    }
}

// Widens `span` to hold all the keys. Gives up as soon as they turn out to be too far apart.
static bool surround_keys(const AocTable *table, AocShape shape, Span *span) {
    for (ptrdiff_t from = 0, count = 16; from < table->len; from += count, count = BATCH) {
        widen(table, shape, from, count < table->len - from ? count : table->len - from, span);
        if (volume_of(span, aoc_axis_count(shape)) > most_cells(table->len)) return false;
    }
    return true;
}

// A table with a box has one bucket, for the keys outside it.
static void surround_outsiders(const AocTable *table, AocShape shape, Span *span) {
    for (int slot = 0; slot < BUCKET_SLOTS; slot++) {
        ptrdiff_t index = table->buckets->indices[slot];
        if (table->buckets->tags[slot]) widen(table, shape, index, 1, span);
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

void key_box_fill(const AocTable *table, AocShape shape) {
    AocKeyBox *box = table->box;
    int32_t values[BATCH] = {0};
    for (ptrdiff_t from = 0; from < table->len; from += BATCH) {
        ptrdiff_t count = table->len - from < BATCH ? table->len - from : BATCH;
        uint32_t cells[BATCH] = {0};
        for (size_t axis = 0; axis < aoc_axis_count(shape); axis++) {
            read_axis(table, shape, from, count, axis, values);
            for (int i = 0; i < BATCH; i++) // a constant length lets the compiler use vectors
                cells[i] +=
                    ((uint32_t)values[i] - box->bounds.origin[axis]) * box->bounds.stride[axis];
        }
        for (ptrdiff_t i = 0; i < count; i++) box->cells[cells[i]] = (uint32_t)(from + i) + 1;
    }
}
