// All memory comes from one arena, which ends with the run: no free, and no check for NULL.
// Any thread may allocate. Under AddressSanitizer every block is guarded like one from malloc.
#pragma once // IWYU pragma: private, include <aoc.h>

#include "fail.h"
#include "internal/argument.h"

// `count` zeroed objects of `type`.
#define arena_new(type, count)                                                        \
    ((type *)arena_alloc(aoc_arena_count(aoc_integer(count), AOC_HERE), sizeof(type), \
                         _Alignof(type)))

// A copy of the `count` objects at `items`.
#define arena_copy(items, count)                                                            \
    ((__typeof__(((void)0, *(items))) *)aoc_arena_copy(                                     \
        items, aoc_arena_count(aoc_integer(count), AOC_HERE), sizeof(__typeof__(*(items))), \
        _Alignof(__typeof__(*(items)))))

// `count` zeroed objects of `size` bytes. `align` is a power of two, at most 4096.
__attribute__((malloc, returns_nonnull)) void *arena_alloc(ptrdiff_t count, size_t size,
                                                           size_t align) AOC_LINK(arena_alloc);

// The same without the zeroing, for memory that is written before it is read.
__attribute__((malloc, returns_nonnull)) void *arena_alloc_raw(ptrdiff_t count, size_t size,
                                                               size_t align)
    AOC_LINK(arena_alloc_raw);

// Lengthens a block (or NULL) from `old_count` to `new_count` objects, in place if it is the
// newest. The added objects are not zeroed, and the old block stays readable.
__attribute__((returns_nonnull)) void *arena_grow(void *block, ptrdiff_t old_count,
                                                  ptrdiff_t new_count, size_t size, size_t align)
    AOC_LINK(arena_grow);

// A place in the arena to go back to, for scratch memory in a loop.
typedef struct {
    size_t used;
} ArenaMark;

// The first notes how much of the arena is in use, and the second takes back everything allocated
// since, including what older containers gained by growing. No other thread may be allocating.
ArenaMark arena_mark(void) AOC_LINK(arena_mark);
#define arena_release(mark) aoc_arena_release(mark, AOC_HERE)

// Lowers the most that the arena hands out, which is the machine's memory at first.
void arena_limit(size_t bytes) AOC_LINK(arena_limit);

// How many more bytes the arena can hand out.
size_t arena_room(void) AOC_LINK(arena_room);

// What the macros above expand to.

AOC_CORE ptrdiff_t aoc_arena_count(ptrdiff_t count, AocCaller caller) {
    if (count < 0) aoc_misuse(caller, "cannot allocate %td items", count);
    return count;
}

void aoc_arena_release(ArenaMark mark, AocCaller caller) AOC_LINK(arena_release);
void *aoc_arena_copy(const void *items, ptrdiff_t count, size_t size, size_t align)
    AOC_LINK(arena_copy);

// Gives back a block of scratch memory, which is used again if it is the newest. Any thread may.
void aoc_arena_return(void *block, size_t bytes) AOC_LINK(arena_return);

// The addresses that the arena may hand out.
typedef struct {
    uintptr_t start, size;
} AocArenaSpan;

extern AocArenaSpan aoc_arena_span AOC_LINK(arena_span);

// calloc() and free() for the toolkit's queries. Running out of memory stops the program.
__attribute__((malloc, returns_nonnull)) void *aoc_scratch_new(ptrdiff_t count, size_t size)
    AOC_LINK(scratch_new);
void aoc_scratch_free(void *block) AOC_LINK(scratch_free);
