#include "memo_store.h"

#include "growth.h"

static _Thread_local AocMemo *memos;

// Other threads have ended by the time of a release, and their memos with them.
static void forget_released(const char *mark, AocCaller caller) {
    for (AocMemo *memo = memos; memo; memo = memo->next) {
        if (!memo->store || memo->highest < mark) continue;
        if (memo->depth > 0)
            aoc_warn(caller,
                     "this release makes the MEMO in line %d forget its results while it runs, "
                     "which may make it very slow",
                     memo->caller.line);
        memo->store = NULL;
        memo->clearings++;
    }
}

__attribute__((constructor)) static void watch_releases(void) {
    aoc_arena_on_release = forget_released;
}

static void *allocate(AocMemo *memo, size_t bytes) {
    char *block = arena_alloc((ptrdiff_t)bytes, 1, _Alignof(max_align_t));
    memo->highest = block;
    return block;
}

void store_open(AocMemo *memo) {
    if (memo->store) return;
    memo->store = allocate(memo, sizeof(Store));
    if (memo->listed) return;
    memo->listed = true;
    memo->next = memos;
    memos = memo;
}

void bytes_reserve(AocMemo *memo, Bytes *bytes, size_t more) {
    bytes->cap = 2 * (bytes->len + more);
    char *data = allocate(memo, bytes->cap);
    if (bytes->len > 0) memcpy(data, bytes->data, bytes->len);
    bytes->data = data;
}

static Entry *new_entry(AocMemo *memo, size_t bytes) {
    enum { SMALLEST_CHUNK = 1 << 10, LARGE_CHUNK = 1 << 24 };
    Store *store = memo->store;
    size_t size = (sizeof(Entry) + bytes + 7) & ~(size_t)7;
    while (!store->current || store->current->used + size > store->current->size) {
        Chunk **next = store->current ? &store->current->next : &store->first;
        if (!*next) {
            size_t room = store->current ? store->current->size : SMALLEST_CHUNK;
            room = (room < LARGE_CHUNK ? 2 * room : LARGE_CHUNK) + size;
            *next = allocate(memo, sizeof(Chunk) + room);
            (*next)->size = room;
        }
        store->current = *next;
        store->current->used = 0;
    }
    Entry *entry = (void *)((char *)(store->current + 1) + store->current->used);
    store->current->used += size;
    return entry;
}

static void double_slots(AocMemo *memo) {
    Store *store = memo->store;
    size_t count = store->slot_count ? 2 * store->slot_count : 64;
    Slot *slots = allocate(memo, count * sizeof(Slot));
    for (size_t old = 0; old < store->slot_count; old++) {
        if (!store->slots[old].entry) continue;
        size_t at = store->slots[old].hash & (count - 1);
        while (slots[at].entry) at = (at + 1) & (count - 1);
        slots[at] = store->slots[old];
    }
    store->slots = slots;
    store->slot_count = count;
}

Entry *store_enter(AocMemo *memo, Str key, size_t value_size) {
    Store *store = memo->store;
    if (4 * store->entry_count >= 3 * store->slot_count) double_slots(memo);
    uint64_t hash = aoc_hash_text(key);
    size_t mask = store->slot_count - 1, at = hash & mask;
    for (; store->slots[at].entry; at = (at + 1) & mask) {
        Entry *entry = store->slots[at].entry;
        if (store->slots[at].hash == hash &&
            str_eq(key, (Str){entry->bytes, (ptrdiff_t)entry->key_len}))
            return entry;
    }
    Entry *entry = new_entry(memo, (size_t)key.len + value_size);
    entry->key_len = (size_t)key.len & SIZE_MAX >> 2;
    entry->state = ENTRY_NEW;
    memcpy(entry->bytes, key.data, (size_t)key.len);
    store->slots[at] = (Slot){hash, entry};
    store->entry_count++;
    return entry;
}

void aoc_memo_clear(AocMemo *memo) {
    Store *store = memo->store;
    if (!store || store->entry_count == 0) return;
    // A table that was once large starts afresh, or each later clearing would cost as much.
    if (store->slot_count > 1 << 16 && store->entry_count < store->slot_count / 256)
        store->slot_count = 0;
    memset(store->slots, 0, store->slot_count * sizeof(Slot));
    memset(store->last, 0, sizeof store->last);
    store->entry_count = 0;
    store->current = NULL;
    memo->clearings++;
}
