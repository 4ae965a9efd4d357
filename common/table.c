#include "aoc/table.h"

#include "aoc/arena.h"
#include "aoc/fail.h"

uint32_t aoc_hash_text(Str text) {
    // Whole words, then the rest as one: a copy of a length that is not constant would be a call.
    uint64_t hash = (uint64_t)text.len, word;
    ptrdiff_t at = 0;
    for (; at + 8 <= text.len; at += 8) {
        memcpy(&word, text.data + at, 8);
        hash = aoc_hash_mix(hash, word);
    }
    for (word = 0; at < text.len; at++) word = word << 8 | (unsigned char)text.data[at];
    return aoc_hash_end(aoc_hash_mix(hash, word));
}

static size_t mask_of(const AocTable *table) { return 2 * (size_t)table->cap - 1; }

// The first slot, from where `hash` belongs, that holds `place`.
static AocSlot *slot_with(const AocTable *table, uint32_t hash, uint32_t place) {
    size_t mask = mask_of(table), at = hash & mask;
    while (table->slots[at].place != place) at = (at + 1) & mask;
    return &table->slots[at];
}

AocSlot *aoc_table_grow(AocTable *table, size_t size, size_t align, uint32_t hash) {
    AocTable old = *table;
    if (old.cap > INT32_MAX)
        aoc_fail((AocFailure){.kind = AOC_EXHAUSTED}, "a map or set is full at %td items", old.len);
    table->cap = old.cap ? 2 * old.cap : 8;
    table->items = arena_grow(old.items, old.cap, table->cap, size, align);
    table->slots = arena_new(AocSlot, 2 * table->cap);
    for (ptrdiff_t i = 0; i < 2 * old.cap; i++)
        if (old.slots[i].place) *slot_with(table, old.slots[i].hash, 0) = old.slots[i];
    return slot_with(table, hash, 0);
}

void aoc_table_vacate(AocTable *table, AocSlot *slot, size_t size, uint32_t last_hash) {
    char *items = table->items;
    slot_with(table, last_hash, (uint32_t)table->len--)->place = slot->place;
    memmove(items + (slot->place - 1) * size, items + (size_t)table->len * size, size);

    // Later slots of the run move back into the hole, unless that is before where they belong.
    size_t mask = mask_of(table), hole = (size_t)(slot - table->slots);
    for (size_t at = (hole + 1) & mask; table->slots[at].place; at = (at + 1) & mask) {
        if (((at - table->slots[at].hash) & mask) < ((at - hole) & mask)) continue;
        table->slots[hole] = table->slots[at];
        hole = at;
    }
    table->slots[hole] = (AocSlot){0};
}

void aoc_table_clear(AocTable *table) {
    // A table that was once large starts afresh, or each later clearing would cost as much.
    if (table->cap > 1024 && table->len < table->cap / 64) *table = (AocTable){0};
    if (table->len > 0) memset(table->slots, 0, 2 * (size_t)table->cap * sizeof(AocSlot));
    table->len = 0;
}

AocTable aoc_table_copy(AocTable table, size_t size, size_t align) {
    if (table.len == 0) return (AocTable){0};
    table.items =
        memcpy(arena_alloc_raw(table.cap, size, align), table.items, (size_t)table.len * size);
    table.slots = arena_copy(table.slots, 2 * table.cap);
    return table;
}
