// What a program that runs days (the harness, or a test) gives them. Days do not include this.
#pragma once

#include "show.h"

typedef struct {
    const char *name, *value;
    bool read;
} AocParam;

// Any callback may be NULL, and so may a Puzzle's host.
typedef struct AocHost {
    AocParam *params; // of two with one name, the later counts
    ptrdiff_t param_count;
    void (*on_param)(const char *name, const char *value); // the value used, given or not
    void (*on_progress)(int64_t done, int64_t total, const char *remark);
    void (*on_frame)(const ShowFrame *frame);
} AocHost;

// Is told of each block that the arena hands out or lengthens, and of the address from which on it
// has taken everything back. Either both functions are set or neither is.
typedef struct {
    void (*on_take)(const void *block, size_t bytes);
    void (*on_release)(const void *from);
} AocArenaWatcher;

extern AocArenaWatcher aoc_arena_watcher;

// How two messages start: about a write through a stale pointer, and under AOC_VERIFY_MEMOS.
#define AOC_LOST_WRITE "a write was lost"
#define AOC_STALE_MEMO "a remembered result is out of date"

// If set, the room that a Vec or the like gains by growing is filled with 0xFE, so that it shows
// when a day reads beyond the last item.
extern bool aoc_growth_scribbles;

// If those bytes are of items that a container has left behind, and has changed in their new place,
// the line that moved them. It knows of the moves after aoc_trace_old_items().
void aoc_trace_old_items(void) AOC_LINK(trace_old_items);
AocCaller aoc_mover_of_outdated(const char *address, size_t size) AOC_LINK(mover_of_outdated);

// The line of `input`, from 1, that a rejection is about; or 0.
int64_t aoc_rejected_line(const AocFailure *failure, Str input) AOC_LINK(rejected_line);
