// Checks for pointers that have gone stale: into items that have moved, or into memory that
// arena_release() took back. They run only in a program with AOC_CHECKED code in it.
#pragma once // IWYU pragma: private, include <aoc.h>

#include "argument.h"

void aoc_stale_checks_start(void) AOC_LINK(stale_checks_start);

#if AOC_CHECKED
__attribute__((constructor)) static void aoc_start_checks(void) { aoc_stale_checks_start(); }
#endif

// Evaluates an expression only in checked code.
#define aoc_if_checked(...) __builtin_choose_expr(AOC_CHECKED, (void)(__VA_ARGS__), (void)0)

// The caller's line in checked code, and otherwise none, so that no line of the toolkit is blamed.
#define AOC_CHECKED_HERE ((AocCaller){AOC_CHECKED ? __FILE__ : NULL, AOC_CHECKED * __LINE__})

// The caller for a container whose owner sees to releases by itself. Its growth is not watched.
#define AOC_UNWATCHED ((AocCaller){NULL, -1})

// arena_grow() for a container, which remembers the line that caused the growth.
__attribute__((returns_nonnull)) void *aoc_grow(void *items, ptrdiff_t old_cap, ptrdiff_t new_cap,
                                                size_t size, size_t align, AocCaller caller)
    AOC_LINK(grow);

// A copy of `cap` items for a new container.
void *aoc_copy_items(const void *items, ptrdiff_t cap, size_t size, size_t align)
    AOC_LINK(copy_items);

// Warns of every write so far to items that had already moved. The harness calls it after each
// step.
void aoc_check_lost_writes(void) AOC_LINK(check_lost_writes);

// aoc_to_change() and aoc_to_read() with their checks, for a container that holds items.
#define aoc_bind(self, container)   \
    aoc_to_change(self, container); \
    aoc_check_live(self)

#define aoc_bind_to_read(self, ...) \
    aoc_to_read(self, __VA_ARGS__); \
    aoc_require_container(self);    \
    aoc_check_live(self)

// Warns if the container's items have been released.
#define aoc_check_live(self) aoc_if_checked(aoc_check_container(self, sizeof *self, AOC_HERE))

// NULL until a release has taken the items of some container.
extern struct AocStaleBlock *aoc_stale_blocks AOC_LINK(stale_blocks);

// The items that this thread last found to be in order, since the last release.
extern _Thread_local const void *aoc_live_items AOC_LINK(live_items);

void aoc_warn_if_stale(const void *items, ptrdiff_t cap, AocCaller caller) AOC_LINK(warn_if_stale);

AOC_CORE void aoc_check_items(const void *items, ptrdiff_t cap, AocCaller caller) {
    if (__builtin_expect(aoc_stale_blocks != NULL, 0) && items != aoc_live_items)
        aoc_warn_if_stale(items, cap, caller);
}

// A Vec, a Deque and a table all start with their items, their length and their capacity.
AOC_CORE void aoc_check_container(const void *container, size_t size, AocCaller caller) {
    const void *items;
    ptrdiff_t cap;
    if (size < 3 * sizeof items) return;
    __builtin_memcpy(&items, container, sizeof items);
    __builtin_memcpy(&cap, (const char *)container + 2 * sizeof items, sizeof cap);
    aoc_check_items(items, cap, caller);
}
