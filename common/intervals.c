#include "aoc/intervals.h"

#include <string.h>

#include "aoc/math.h"
#include "label.h"

// The index of the first range that ends at `number` or later.
static ptrdiff_t first_reaching(const Intervals *set, int64_t number) {
    ptrdiff_t low = 0, high = set->len;
    while (low < high) {
        ptrdiff_t middle = low + (high - low) / 2;
        if (set->items[middle].last < number)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

// A zeroed label unless the items are the set's own.
static Label label_of_items(const Intervals *set) {
    Label label = label_of(set->items);
    return label.kind == LABEL_VEC && label.count == set->cap ? label : (Label){0};
}

// Moves the first `count` ranges and the start of the items by `shift`. The label keeps count of
// the room that is left before them.
static void move_start(Intervals *set, Label label, ptrdiff_t count, ptrdiff_t shift) {
    set->items = memmove(set->items + shift, set->items, (size_t)count * sizeof(Interval));
    set->cap -= shift;
    label.count = (uint32_t)set->cap;
    label.spare = (uint32_t)(label.spare + shift);
    label_write(set->items, label);
}

// Makes room for as many ranges again before the first.
static Label make_room_before(Intervals *set) {
    if (!label_of_items(set).kind || set->cap < 2 * set->len) {
        Interval *larger =
            aoc_grow(NULL, 0, 3 * set->len, sizeof *larger, _Alignof(Interval), (AocCaller){0});
        set->items = memcpy(larger, set->items, (size_t)set->len * sizeof *larger);
        set->cap = 3 * set->len;
    }
    move_start(set, label_of(set->items), set->len, set->len);
    return label_of(set->items);
}

// Replaces the ranges from index `from` up to `to` with `count` others. Those on the shorter side
// move, unless there are only a few on the other.
static void splice(Intervals *set, ptrdiff_t from, ptrdiff_t to, const Interval *others,
                   ptrdiff_t count) {
    ptrdiff_t after = set->len - to, len = from + count + after, shift = set->len - len;
    if (len > set->cap) { // room that removals have left at the front may serve
        Label label = label_of_items(set);
        if (label.spare > set->len / 2) move_start(set, label, set->len, -(ptrdiff_t)label.spare);
    }
    if (shift != 0 && after > from + 64) {
        Label label = label_of_items(set);
        if (!label.kind || label.spare + shift < 0) label = make_room_before(set);
        move_start(set, label, from, shift);
    } else if (shift != 0) {
        if (len > set->len) vec_resize(set, len);
        memmove(set->items + from + count, set->items + to, (size_t)after * sizeof *others);
    }
    memcpy(set->items + from, others, (size_t)count * sizeof *others);
    set->len = len;
}

void intervals_add(Intervals *set, Interval range) {
    int64_t first = range.first, last = range.last;
    if (first > last) return;
    Interval merged = range;
    ptrdiff_t from = first_reaching(set, first - (first > INT64_MIN)), to = from;
    for (; to < set->len && set->items[to].first <= last + (last < INT64_MAX); to++)
        merged = (Interval){math_min(merged.first, set->items[to].first),
                            math_max(last, set->items[to].last)};
    splice(set, from, to, &merged, 1);
}

void intervals_remove(Intervals *set, Interval range) {
    int64_t first = range.first, last = range.last;
    ptrdiff_t from = first_reaching(set, first), to = from, count = 0;
    while (to < set->len && set->items[to].first <= last) to++;
    if (first > last || from == to) return;

    Interval ends[2], low = set->items[from], high = set->items[to - 1];
    if (low.first < first) ends[count++] = (Interval){low.first, first - 1};
    if (high.last > last) ends[count++] = (Interval){last + 1, high.last};
    splice(set, from, to, ends, count);
}

bool(intervals_has)(const Intervals *set, int64_t number) {
    ptrdiff_t at = first_reaching(set, number);
    return at < set->len && set->items[at].first <= number;
}

int64_t aoc_intervals_count(const Intervals *set, AocCaller caller) {
    __int128 count = 0;
    vec_each(range, set) count += (__int128)range->last - range->first + 1;
    if (count > INT64_MAX) aoc_misuse(caller, "overflow: the set's size does not fit in 64 bits");
    return (int64_t)count;
}
