// The arena is one mapping as large as the machine's memory, of which only touched pages cost
// anything. So allocating is moving one offset, and the newest block can grow in place.
#include "aoc/arena.h"

#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

#include "aoc/fail.h"
#include "aoc/host.h"
#include "growth.h"
#include "label.h"

#if AOC_SANITIZED
#include <sanitizer/asan_interface.h>
#include <sanitizer/lsan_interface.h>
#else
#define ASAN_POISON_MEMORY_REGION(start, size) ((void)(start), (void)(size))
#define ASAN_UNPOISON_MEMORY_REGION(start, size) ((void)(start), (void)(size))
#endif

#define MIB ((size_t)1 << 20)

// This stands at the start of the mapping, so that restoring a day's statics leaves it alone.
typedef struct {
    atomic_size_t used;
    atomic_size_t dirty; // memory from here on has never been handed out, so it is still zero
    size_t limit;
} Arena;

static Arena *_Atomic the_arena;
AocArenaSpan aoc_arena_span;

void (*aoc_arena_on_release)(const char *mark, AocCaller caller);
AocArenaWatcher aoc_arena_watcher;

_Noreturn static void exhausted(double wanted, size_t used, size_t limit) {
    AocFailure failure = {.kind = AOC_EXHAUSTED};
    if (wanted < MIB) aoc_fail(failure, "out of memory: the limit is %zu MiB", limit / MIB);
    aoc_fail(failure,
             "out of memory: %.0f MiB wanted with %zu MiB in use, and the limit is %zu MiB",
             wanted / MIB, used / MIB, limit / MIB);
}

static Arena *map_arena(void) {
    long pages = sysconf(_SC_PHYS_PAGES);
    size_t size = pages > 0 ? (size_t)pages * (size_t)sysconf(_SC_PAGESIZE) : 1024 * MIB;
    int flags = MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE;
    Arena *fresh;
    while ((fresh = mmap(NULL, size, PROT_READ | PROT_WRITE, flags, -1, 0)) == MAP_FAILED)
        if ((size /= 2) < 8 * MIB) exhausted(8 * MIB, 0, 0);
#ifdef MADV_HUGEPAGE
    // Large tables run much faster on huge pages, but small runs should not pay to zero one.
    madvise((char *)fresh + 4 * MIB, size - 4 * MIB, MADV_HUGEPAGE);
#endif
    *fresh = (Arena){.used = 64, .limit = size};

    Arena *first = NULL;
    if (!atomic_compare_exchange_strong(&the_arena, &first, fresh)) {
        munmap(fresh, size);
        return first;
    }
    aoc_arena_span = (AocArenaSpan){(uintptr_t)fresh, size};
    return fresh;
}

static Arena *get_arena(void) {
    Arena *arena = the_arena;
    return arena ? arena : map_arena();
}

static size_t bytes_of(const Arena *arena, ptrdiff_t count, size_t size) {
    size_t bytes;
    aoc_arena_count(count, (AocCaller){0});
    if (__builtin_mul_overflow((size_t)count, size, &bytes) || bytes > arena->limit)
        exhausted((double)count * (double)size, arena->used, arena->limit);
    return bytes;
}

// The forbidden bytes on each side of a block: enough to catch a row beyond a grid.
static size_t guard_for(size_t bytes) {
    if (!AOC_SANITIZED) return 0;
    return bytes < 256 ? 32 : bytes < 16384 ? bytes / 4 : 4096;
}

static char *take(Arena *arena, size_t bytes, size_t align, Label label) {
    size_t guard = guard_for(bytes), used = arena->used, start, end;
    size_t before = guard || !label.kind ? guard : sizeof label;
    if (AOC_SANITIZED && align < 8)
        align = 8; // the sanitizer tracks memory in groups of eight bytes
    do {
        start = (used + before + align - 1) & ~(align - 1);
        end = start + bytes + guard;
        if (AOC_SANITIZED) end = (end + 7) & ~(size_t)7;
        if (end > arena->limit) exhausted((double)bytes, used, arena->limit);
    } while (!atomic_compare_exchange_weak(&arena->used, &used, end));

    char *base = (char *)arena;
    ASAN_POISON_MEMORY_REGION(base + used, end - used);
    ASAN_UNPOISON_MEMORY_REGION(base + start, bytes);
    if (label.kind) label_write(base + start, label);
    if (aoc_stale_blocks) growth_note_reuse(base + start);
    if (aoc_arena_watcher.on_take) aoc_arena_watcher.on_take(base + start, bytes);
    return base + start;
}

void *arena_alloc_raw(ptrdiff_t count, size_t size, size_t align) {
    Arena *arena = get_arena();
    return take(arena, bytes_of(arena, count, size), align, (Label){0});
}

// One struct on its own, such as a node of a list, is spared a label.
void *arena_array_raw(ptrdiff_t count, size_t size, size_t align) {
    Arena *arena = get_arena();
    LabelKind kind = count > 1 || size <= sizeof(uint64_t) ? LABEL_ARRAY : LABEL_NONE;
    return take(arena, bytes_of(arena, count, size), align, label_new(kind, count, size));
}

void *arena_alloc(ptrdiff_t count, size_t size, size_t align) {
    Arena *arena = get_arena();
    char *block = arena_array_raw(count, size, align);
    size_t bytes = (size_t)count * size, start = (size_t)(block - (char *)arena),
           dirty = arena->dirty;
    if (start < dirty) memset(block, 0, bytes < dirty - start ? bytes : dirty - start);
    return block;
}

void *arena_lengthen(void *block, ptrdiff_t old_count, ptrdiff_t new_count, size_t size,
                     size_t align, Label label) {
    Arena *arena = get_arena();
    size_t old_bytes = (size_t)old_count * size, bytes = bytes_of(arena, new_count, size);
    if (block && bytes <= old_bytes) {
        if (label.kind == LABEL_TABLE) label_replace(block, label); // its index has shrunk
        return block;
    }

    size_t start = (uintptr_t)block - (uintptr_t)arena, end = start + old_bytes;
    if (block && end == arena->used && start + bytes <= arena->limit &&
        atomic_compare_exchange_strong(&arena->used, &end, start + bytes)) {
        if (aoc_arena_watcher.on_take)
            aoc_arena_watcher.on_take((char *)block + old_bytes, bytes - old_bytes);
        label_replace(block, label);
        return block;
    }

    char *moved = take(arena, bytes, align, label);
    return block ? memcpy(moved, block, old_bytes) : moved;
}

void *arena_grow(void *block, ptrdiff_t old_count, ptrdiff_t new_count, size_t size, size_t align) {
    return aoc_grow(block, old_count, new_count, size, align, (AocCaller){0});
}

bool arena_holds(const void *address) {
    const Arena *arena = get_arena();
    return (uintptr_t)address - (uintptr_t)arena < arena->used;
}

void *aoc_arena_copy(const void *items, ptrdiff_t count, size_t size, size_t align) {
    void *copy = arena_array_raw(count, size, align);
    return count ? memcpy(copy, items, (size_t)count * size) : copy;
}

static size_t end_of(const Arena *arena, const void *block, size_t bytes) {
    size_t end = (size_t)((const char *)block - (const char *)arena) + bytes + guard_for(bytes);
    return AOC_SANITIZED ? (end + 7) & ~(size_t)7 : end;
}

bool arena_is_newest(const void *block, size_t bytes) {
    const Arena *arena = get_arena();
    return end_of(arena, block, bytes) == arena->used;
}

void aoc_arena_return(void *block, size_t bytes) {
    Arena *arena = get_arena();
    size_t start = (size_t)((char *)block - (char *)arena), end = end_of(arena, block, bytes);
    ASAN_POISON_MEMORY_REGION(block, bytes);
    for (size_t dirty = arena->dirty; dirty < end;)
        if (atomic_compare_exchange_weak(&arena->dirty, &dirty, end)) break;
    if (atomic_compare_exchange_strong(&arena->used, &end, start - guard_for(bytes)) &&
        aoc_arena_watcher.on_release)
        aoc_arena_watcher.on_release(block);
}

ArenaMark arena_mark(void) {
    Arena *arena = get_arena();
    size_t used = arena->used;
    growth_note_mark((char *)arena + used);
    return (ArenaMark){used};
}

void aoc_arena_release(ArenaMark mark, AocCaller caller) {
    Arena *arena = get_arena();
    size_t used = arena->used;
    if (mark.used < sizeof *arena || mark.used > used)
        aoc_misuse(caller, "release to a mark that is not in the arena");
    growth_note_release((char *)arena + mark.used, caller);
    if (aoc_arena_on_release) aoc_arena_on_release((char *)arena + mark.used, caller);
    if (aoc_arena_watcher.on_release) aoc_arena_watcher.on_release((char *)arena + mark.used);
    if (used > arena->dirty) arena->dirty = used;
    arena->used = mark.used;
    ASAN_POISON_MEMORY_REGION((char *)arena + mark.used, used - mark.used);
}

size_t arena_room(void) {
    const Arena *arena = get_arena();
    size_t used = arena->used;
    return used < arena->limit ? arena->limit - used : 0;
}

void arena_limit(size_t bytes) {
    Arena *arena = get_arena();
    if (bytes < arena->limit) arena->limit = bytes;
}

void *aoc_scratch_new(ptrdiff_t count, size_t size) {
    void *block = calloc((size_t)count + 1, size);
    if (!block) exhausted((double)count * (double)size, get_arena()->used, get_arena()->limit);
#if AOC_SANITIZED
    __lsan_ignore_object(block); // a query that fails does not return to free it
#endif
    return block;
}

void aoc_scratch_free(void *block) { free(block); }
