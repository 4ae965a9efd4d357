#include "aoc/vec.h"

#include <string.h>

#include "swap.h"

// Without `source` the new items are zeroed.
void *aoc_vec_extend(AocVec vec, const void *source, ptrdiff_t count, AocCaller caller) {
    ptrdiff_t len;
    if (count < 0 || __builtin_add_overflow(*vec.len, count, &len))
        aoc_misuse(caller, "cannot append %td items", count);
    if (count == 0) return vec.items;
    if (len > *vec.cap) {
        ptrdiff_t cap = len > 2 * *vec.cap ? len : 2 * *vec.cap;
        vec.items = aoc_grow(vec.items, *vec.cap, cap, vec.size, vec.align, vec.grower);
        *vec.cap = cap;
    }
    char *end = (char *)vec.items + (size_t)*vec.len * vec.size;
    if (source)
        memmove(end, source, (size_t)count * vec.size);
    else
        memset(end, 0, (size_t)count * vec.size);
    *vec.len = len;
    return vec.items;
}

void *aoc_vec_resize(AocVec vec, ptrdiff_t len, AocCaller caller) {
    if (len < 0) aoc_misuse(caller, "a vector cannot have %td items", len);
    if (len > *vec.len) return aoc_vec_extend(vec, NULL, len - *vec.len, caller);
    *vec.len = len;
    return vec.items;
}

// For an index that may also be the length.
static void check_boundary(ptrdiff_t index, ptrdiff_t len, AocCaller caller) {
    if (index != len) aoc_index(index, len, caller);
}

void *aoc_vec_open_gap(AocVec vec, ptrdiff_t index, AocCaller caller) {
    check_boundary(index, *vec.len, caller);
    char *items = aoc_vec_extend(vec, NULL, 1, caller), *gap = items + (size_t)index * vec.size;
    aoc_note_shift(items, index, vec.grower);
    memmove(gap + vec.size, gap, (size_t)(*vec.len - 1 - index) * vec.size);
    return items;
}

void aoc_vec_close_gap(AocVec vec, ptrdiff_t index) {
    char *gap = (char *)vec.items + (size_t)index * vec.size;
    aoc_note_shift(vec.items, index, vec.grower);
    memmove(gap, gap + vec.size, (size_t)(--*vec.len - index) * vec.size);
}

ptrdiff_t aoc_marks_len(AocMarks marks, ptrdiff_t len) {
    if (len != marks.len) aoc_misuse(marks.caller, "the condition added or removed items");
    return len;
}

ptrdiff_t aoc_marks_done(AocMarks marks, ptrdiff_t len) {
    aoc_arena_return(marks.is_marked, (size_t)marks.len);
    return marks.len - len;
}

ptrdiff_t aoc_drop_marked(AocMarks marks, void *items, ptrdiff_t *len, size_t size) {
    ptrdiff_t kept = 0, count = aoc_marks_len(marks, *len);
    for (ptrdiff_t i = 0; i < count; i++) {
        if (marks.is_marked[i] && kept == i) aoc_note_shift(items, i, marks.caller);
        if (!marks.is_marked[i])
            memmove((char *)items + (size_t)kept++ * size, (char *)items + (size_t)i * size, size);
    }
    return aoc_marks_done(marks, *len = kept);
}

AOC_INLINE void reverse(void *items, ptrdiff_t from, ptrdiff_t last, size_t size) {
    for (; from < last; from++, last--) swap_items(items, from, last, size);
}

void aoc_vec_reverse(void *items, ptrdiff_t len, ptrdiff_t from, size_t size, AocCaller caller) {
    check_boundary(from, len, caller);
    switch (size) { // an exchange of a constant size is a few instructions
    case 1: reverse(items, from, len - 1, 1); break;
    case 4: reverse(items, from, len - 1, 4); break;
    case 8: reverse(items, from, len - 1, 8); break;
    default: reverse(items, from, len - 1, size);
    }
}
