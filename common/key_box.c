#include "aoc/math.h"
#include "table_parts.h"

// With fewer keys a box would not repay its planning. With more, its cells could not be numbered.
enum { FEWEST_KEYS = 64, MOST_KEYS = 1 << 28 };

typedef struct {
    int64_t low[AOC_MOST_AXES], high[AOC_MOST_AXES]; // both included
} Span;

// Clearing a cell costs about a fiftieth of hashing a key, so a box that fits in the cache may be
// nearly empty, and more so if it is too large to be made in each turn of a loop. A larger one must
// not take much more memory than buckets would.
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
enum { BATCH = 64 };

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
        for (ptrdiff_t i = count; i < BATCH; i++) values[i] = *values;
        int32_t low = *values, high = *values;
        for (int i = 0; i < BATCH; i++) {
            low = values[i] < low ? values[i] : low;
            high = values[i] > high ? values[i] : high;
        }
        span->low[axis] = math_min(span->low[axis], low);
        span->high[axis] = math_max(span->high[axis], high);
    }
}

// Widens `span` to hold some keys. Gives up as soon as they turn out to be too far apart.
static bool surround(const AocTable *table, AocShape shape, ptrdiff_t from, ptrdiff_t to,
                     Span *span) {
    for (; from < to; from += BATCH) {
        widen(table, shape, from, math_min(BATCH, to - from), span);
        if (volume_of(span, aoc_axis_count(shape)) > most_cells(table->len)) return false;
    }
    return true;
}

// The margin for one side of the keys, which have advanced by some cells while they doubled in
// number. A side that has left the old box gains a fraction of its width at least, so that all the
// rebuildings cost little together. An axis with few values, such as a direction, gains nothing.
static int64_t margin(int64_t width, int64_t advance, bool has_left, int halvings) {
    int64_t least = has_left ? width / 2 : width / 8;
    return width > 4 ? (2 * advance > least ? 2 * advance : least) >> halvings : 0;
}

static Span with_margins(Span keys, const Span *earlier, const Span *old, size_t axes,
                         int halvings) {
    for (size_t axis = 0; axis < axes; axis++) {
        int64_t low = keys.low[axis], high = keys.high[axis], width = high - low + 1;
        bool has_old = old->low[axis] <= old->high[axis];
        low -= margin(width, earlier->low[axis] - low, has_old && low < old->low[axis], halvings);
        high +=
            margin(width, high - earlier->high[axis], has_old && high > old->high[axis], halvings);
        keys.low[axis] = math_max(math_min(low, old->low[axis]), INT32_MIN);
        keys.high[axis] = math_min(math_max(high, old->high[axis]), INT32_MAX);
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
    Span old = span_of(table->box), earlier = span_of(NULL);
    if (!surround(table, shape, 0, table->len / 2, &earlier)) return (AocBounds){0};
    Span keys = earlier;
    if (!surround(table, shape, table->len / 2, table->len, &keys)) return (AocBounds){0};
    for (int halvings = 0; halvings <= 2; halvings++) {
        Span span = with_margins(keys, &earlier, &old, axes, halvings);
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
