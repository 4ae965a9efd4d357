// Checks for pointers that have gone stale: into items that have moved, or into memory that
// arena_release() took back. They run only in a program with AOC_CHECKED code in it. Days use
// nothing in here directly.
#pragma once

#include "arena.h"

void aoc_stale_checks_start(void) AOC_LINK(stale_checks_start);

#if AOC_CHECKED
__attribute__((constructor)) static void aoc_start_checks(void) { aoc_stale_checks_start(); }
#endif

// Evaluates an expression only in checked code.
#define aoc_if_checked(...) __builtin_choose_expr(AOC_CHECKED, (void)(__VA_ARGS__), (void)0)

// The caller's line in checked code, and otherwise none, so that no line of the toolkit is blamed.
#define AOC_CHECKED_HERE ((AocCaller){AOC_CHECKED ? __FILE__ : NULL, AOC_CHECKED * __LINE__})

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

// Evaluates a container into the variable from aoc_declare_container().
#define aoc_bind(self, container) (self = (container), aoc_check_live(self))

// Warns if the container's items have been released.
#define aoc_check_live(self) aoc_if_checked(aoc_check_container(self, sizeof *self, AOC_HERE))

// How a Vec, a Deque and a table all begin.
typedef struct {
    const char *items;
    ptrdiff_t len, cap;
} AocContainerHead;

// NULL until a release has taken the items of some container.
extern struct AocStaleBlock *aoc_stale_blocks AOC_LINK(stale_blocks);

void aoc_check_head(AocContainerHead head, AocCaller caller) AOC_LINK(check_head);

// The check gets a copy, so that the container itself can stay in registers.
AOC_CORE void aoc_check_container(const void *container, size_t size, AocCaller caller) {
    if (__builtin_expect(!aoc_stale_blocks, 1)) return;
    AocContainerHead head = {0};
    __builtin_memcpy(&head, container, size < sizeof head ? size : sizeof head);
    aoc_check_head(head, caller);
}
