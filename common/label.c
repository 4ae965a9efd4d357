#include "label.h"

#include "aoc/internal/hash.h"
#include "growth.h"

static uint32_t check_of(const void *block, Label label) {
    uint64_t place = aoc_hash_mix((uintptr_t)block, (uint64_t)label.size << 36 | label.kind);
    return (uint32_t)aoc_hash_mix(place, (uint64_t)label.count << 32 | label.spare);
}

// To the sanitizer a label is a part of the guard before its block.

__attribute__((no_sanitize("address"))) Label label_of(const void *address) {
    const Label *at = (const Label *)((uintptr_t)address - sizeof *at); // NOLINT(performance-*)
    if (!arena_holds(at) || !arena_holds(&at->check)) return (Label){0};
    Label label = {at->kind, at->size, at->count, at->spare};
    return at->check == check_of(address, label) ? label : (Label){0};
}

__attribute__((no_sanitize("address"))) void label_write(void *block, Label label) {
    Label *at = (Label *)block - 1;
    at->kind = label.kind;
    at->size = label.size;
    at->count = label.count;
    at->spare = label.spare;
    at->check = check_of(block, label);
}

void label_replace(void *block, Label label) {
    if (label_of(block).kind != LABEL_NONE) label_write(block, label);
}
