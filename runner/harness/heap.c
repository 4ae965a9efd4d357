// Shows blocks.c what a day takes with malloc and its kin, and so with C++'s `new`. The work is
// left to the functions that the day would have got otherwise. A build with sanitizers leaves this
// out.
#include "harness.h"
#include "system.h"

#if SYSTEM_CAN_WRAP_MALLOC

#include <malloc.h>
#include <sys/mman.h>

#define WRAPPER __attribute__((weak, used)) // a day may have its own

static void free_slowly(void *block);

static Allocator next = {.free = free_slowly};

// This comes before the program's other constructors, but a library's may call malloc sooner.
__attribute__((constructor(101))) static void find_next(void) {
    if (!next.malloc) system_find_allocator(&next);
}

// The unwinder is loaded at its first use, which takes memory, while the day may have been stopped
// in the middle of malloc, or have crashed there.
static void *from_system(size_t bytes) {
    void *block = mmap(NULL, bytes + 1, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    return block == MAP_FAILED ? NULL : block;
}

static void *counted(void *block, size_t bytes) {
    if (block && (blocks_countdown -= (int64_t)bytes) < 0) blocks_sample(block, bytes, 0);
    return block;
}

__attribute__((noinline)) static void *take_slowly(size_t bytes, bool zeroed) {
    blocks_countdown = (int64_t)((uint64_t)blocks_countdown + bytes);
    if (blocks_heap_is_distrusted) return from_system(bytes);
    find_next();
    return counted(zeroed ? next.calloc(bytes, 1) : next.malloc(bytes), bytes);
}

// Every instruction here counts. A thread's countdown starts at 0, so its first block is slow.
static bool count_quickly(size_t bytes) {
    return (blocks_countdown = (int64_t)((uint64_t)blocks_countdown - bytes)) > 0;
}

WRAPPER void *malloc(size_t size) {
    return count_quickly(size) ? next.malloc(size) : take_slowly(size, false);
}

WRAPPER void *calloc(size_t nmemb, size_t size) {
    size_t bytes;
    if (__builtin_mul_overflow(nmemb, size, &bytes)) bytes = PTRDIFF_MAX;
    return count_quickly(bytes) ? next.calloc(nmemb, size) : take_slowly(bytes, true);
}

static bool stop_watching(const void *block) {
    const void *_Atomic *slot = blocks_watched && block ? blocks_find(block, block) : NULL;
    if (slot) *slot = NULL;
    return slot;
}

static void report_move(intptr_t from, const void *to) {
    reports_send((Report){REPORT_FREED, reports_step(), .numbers = {from, (intptr_t)to}});
}

// Only the growth counts, since a day may call this for each item that it adds.
WRAPPER void *realloc(void *ptr, size_t size) {
    if (!ptr) return malloc(size);
    if (blocks_heap_is_distrusted) return NULL;
    find_next();
    size_t before = malloc_usable_size(ptr);
    intptr_t from = (intptr_t)ptr;
    bool watched = stop_watching(ptr);
    void *moved = next.realloc(ptr, size), *place = moved || size == 0 ? moved : ptr;
    if (watched && place) blocks_watch(place);
    if (watched && (intptr_t)place != from) report_move(from, place);
    size_t after = moved ? malloc_usable_size(moved) : 0;
    // glibc puts its pattern in new blocks only.
    if (aoc_growth_scribbles && after > before)
        memset((char *)moved + before, 0xFE, after - before);
    return after > before ? counted(moved, after - before) : moved;
}

__attribute__((noinline)) static void free_slowly(void *block) {
    if (blocks_heap_is_distrusted) return;
    find_next();
    if (stop_watching(block)) report_move((intptr_t)block, NULL);
    next.free(block);
}

WRAPPER void free(void *ptr) {
    if (blocks_watched)
        free_slowly(ptr);
    else
        next.free(ptr);
}

#endif
