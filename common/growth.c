// A container that grows leaves its old items behind. If their checksum has changed some time
// later, a write through an old pointer was lost. That does not hold for items from which two
// containers grew, as when a Vec is passed by value in a recursion: the caller still owns them.
//
// A container that grew after a mark loses its items at the release. If it had items before the
// mark, it is plainly an outer one. If it had none, it may be scratch, so only its next use tells.
#include "growth.h"

#include <pthread.h>
#include <stdatomic.h>
#include <stdlib.h>

#include "aoc/host.h"
#include "hash.h"
#include "label.h"

enum { LOG_ENTRIES = 4096, SLOT_BITS = 10, LINE = 64 };

typedef struct {
    Growth growth;
    bool watched; // the old items are still to be compared with `checksum`
    uint64_t checksum;
} Entry;

// Items that a release took from a container, and whose address has not been handed out again.
typedef struct AocStaleBlock {
    const void *_Atomic items; // NULL in a free slot
    ptrdiff_t cap;
    AocCaller grown_at;
    int release_line;
} AocStaleBlock;

// These are from malloc, since they must outlive any release. The log is a ring of the entries from
// `oldest` up to `next`.
static Entry *entries;
static size_t oldest, next;
static size_t latest_from[1 << SLOT_BITS]; // by the slot of `from`, the number of an entry
AocStaleBlock *aoc_stale_blocks;

// For each LINE bytes of the arena, whether old items have ever lain there; or NULL.
static bool *had_old_items;

_Thread_local const void *aoc_live_items;

static const char *_Atomic latest_mark;
static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;

void aoc_stale_checks_start(void) {
    if (entries) return;
    entries = calloc(LOG_ENTRIES, sizeof *entries);
    atexit(aoc_check_lost_writes);
}

// A block may displace another from its slot.
static size_t slot_of(const void *items) {
    return (uintptr_t)items * 0x9E3779B97F4A7C15U >> (64 - SLOT_BITS);
}

static Entry *entry_at(size_t number) { return &entries[number % LOG_ENTRIES]; }

static uint64_t checksum_of_old_items(Growth growth) {
    return bytes_hash(growth.from, growth.from_bytes);
}

static void check_old_items(Entry *entry) {
    if (entry->watched && checksum_of_old_items(entry->growth) != entry->checksum)
        aoc_warn(entry->growth.caller, AOC_LOST_WRITE
                 ": adding here moved the items while an assignment or a pointer "
                 "still referred to their old place. Work the value out first, or keep an index "
                 "in place of the pointer");
    entry->watched = false;
}

static void stop_watching_if_shared(Entry *entry) {
    size_t *number = &latest_from[slot_of(entry->growth.from)];
    Entry *earlier = entry_at(*number);
    if (*number >= oldest && *number < next && earlier->growth.from == entry->growth.from &&
        earlier->growth.from_bytes == entry->growth.from_bytes)
        earlier->watched = entry->watched = false;
    *number = next;
}

static void append(Entry entry) {
    pthread_mutex_lock(&lock);
    if (entry.growth.from_bytes > 0) stop_watching_if_shared(&entry);
    if (next - oldest == LOG_ENTRIES) check_old_items(entry_at(oldest++));
    *entry_at(next++) = entry;
    pthread_mutex_unlock(&lock);
}

static size_t line_of(const char *address) {
    return ((uintptr_t)address - aoc_arena_span.start) / LINE;
}

void growth_note(Growth growth) {
    if (!entries || growth.caller.line == AOC_UNWATCHED.line) return;
    if (growth.from_bytes == 0 || !arena_holds(growth.from)) growth.from = NULL;
    bool watched = growth.from && growth.from != growth.to && growth.caller.file;
    if (watched && had_old_items) {
        size_t first = line_of(growth.from), last = line_of(growth.from + growth.from_bytes - 1);
        memset(had_old_items + first, true, last - first + 1);
    }
    append((Entry){growth, watched, watched ? checksum_of_old_items(growth) : 0});
}

void growth_note_attachment(const void *owner, const void *block, AocCaller caller) {
    if (entries && caller.line != AOC_UNWATCHED.line && (uintptr_t)owner < (uintptr_t)latest_mark)
        append((Entry){.growth = {owner, block, .to_bytes = 1, .caller = caller}});
}

bool aoc_growth_scribbles;

void *aoc_grow(void *items, ptrdiff_t old_cap, ptrdiff_t new_cap, size_t size, size_t align,
               AocCaller caller) {
    void *grown =
        arena_lengthen(items, old_cap, new_cap, size, align, label_new(LABEL_VEC, new_cap, size));
    if (aoc_growth_scribbles && new_cap > old_cap)
        memset((char *)grown + (size_t)old_cap * size, 0xFE, (size_t)(new_cap - old_cap) * size);
    if (entries && new_cap > old_cap)
        growth_note((Growth){items, grown, (size_t)old_cap * size, (size_t)new_cap * size, new_cap,
                             caller});
    return grown;
}

void *aoc_copy_items(const void *items, ptrdiff_t cap, size_t size, size_t align) {
    void *copy = aoc_grow(NULL, 0, cap, size, align, (AocCaller){0});
    return cap ? memcpy(copy, items, (size_t)cap * size) : copy;
}

void aoc_check_lost_writes(void) {
    pthread_mutex_lock(&lock);
    for (size_t number = oldest; number < next; number++) check_old_items(entry_at(number));
    pthread_mutex_unlock(&lock);
}

void aoc_trace_old_items(void) {
    arena_room(); // maps the arena
    had_old_items = calloc(aoc_arena_span.size / LINE, sizeof(bool));
}

// Old items that were written to are left to check_old_items().
AocCaller aoc_mover_of_outdated(const char *address, size_t size) {
    if (!had_old_items || !arena_holds(address) || !had_old_items[line_of(address)])
        return (AocCaller){0};
    const Entry *first = NULL;
    const char *now = address;
    pthread_mutex_lock(&lock);
    for (size_t number = oldest; number < next; number++) {
        const Entry *entry = entry_at(number);
        Growth growth = entry->growth;
        if (!entry->watched || now < growth.from || now + size > growth.from + growth.from_bytes)
            continue;
        now = growth.to + (now - growth.from);
        if (!first) first = entry;
    }
    bool is_outdated = first && memcmp(address, now, size) != 0 &&
                       checksum_of_old_items(first->growth) == first->checksum;
    AocCaller mover = is_outdated ? first->growth.caller : (AocCaller){0};
    pthread_mutex_unlock(&lock);
    return mover;
}

static AocStaleBlock *stale_slot(const void *items) { return &aoc_stale_blocks[slot_of(items)]; }

static void warn_of_outer_container(AocCaller caller, int release_line) {
    aoc_warn(caller,
             "a container from before arena_mark() grew, so arena_release() in line %d took its "
             "items: add to it after the release",
             release_line);
}

static void note_stale_block(Growth growth, int release_line) {
    if (!aoc_stale_blocks) aoc_stale_blocks = calloc(1 << SLOT_BITS, sizeof(AocStaleBlock));
    if (aoc_stale_blocks)
        *stale_slot(growth.to) =
            (AocStaleBlock){growth.to, growth.cap, growth.caller, release_line};
}

void growth_note_mark(const char *mark) {
    if (entries) latest_mark = mark;
}

// No other thread is allocating, so this needs no lock.
void growth_note_release(const char *mark, AocCaller caller) {
    aoc_live_items = NULL;
    size_t end = next;
    while (next > oldest &&
           entry_at(next - 1)->growth.to + entry_at(next - 1)->growth.to_bytes > mark)
        next--;
    for (size_t number = next; number < end; number++) {
        Growth growth = entry_at(number)->growth;
        check_old_items(entry_at(number));
        if (growth.from && growth.from < mark)
            warn_of_outer_container(growth.caller.file ? growth.caller : caller, caller.line);
        else
            note_stale_block(growth, caller.line);
    }
}

void growth_note_reuse(const char *block) {
    AocStaleBlock *stale = stale_slot(block);
    if (stale->items == block) stale->items = NULL;
}

// A view into the middle of a newer block may start at the same address, but it has no capacity.
void aoc_warn_if_stale(const void *items, ptrdiff_t cap, AocCaller caller) {
    const AocStaleBlock *stale = stale_slot(items);
    if (stale->items != items)
        aoc_live_items = items;
    else if (cap > 0 && stale->cap == cap)
        warn_of_outer_container(stale->grown_at.file ? stale->grown_at : caller,
                                stale->release_line);
}
