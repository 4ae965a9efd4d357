// Private to the toolkit: a log of how containers grew, on which the checks of
// stale.h rest. Nothing is logged until aoc_stale_checks_start().
#pragma once

#include "aoc/arena.h"
#include "aoc/internal/stale.h"

typedef struct {
    const char *from, *to; // the block before and after; `from` is NULL for a first block
    size_t from_bytes, to_bytes;
    ptrdiff_t cap; // as the container holds it now
    AocCaller caller;
} Growth;

void growth_note(Growth growth) AOC_LINK(growth_note);

// The container whose items are at `owner` now points at `block` too, as a map does at a key's
// text.
void growth_note_attachment(const void *owner, const void *block, AocCaller caller)
    AOC_LINK(growth_note_attachment);

// What the arena tells the log.
void growth_note_mark(const char *mark) AOC_LINK(growth_note_mark);
void growth_note_release(const char *mark, AocCaller caller) AOC_LINK(growth_note_release);
void growth_note_reuse(const char *block) AOC_LINK(growth_note_reuse);

// Whether an address is in use, and whether nothing has been allocated after a block.
bool arena_is_newest(const void *block, size_t bytes) AOC_LINK(arena_is_newest);
bool arena_holds(const void *address) AOC_LINK(arena_holds);

// If it is set, arena_release() calls this before it takes back the memory from `mark` on.
extern void (*aoc_arena_on_release)(const char *mark, AocCaller caller) AOC_LINK(arena_on_release);
