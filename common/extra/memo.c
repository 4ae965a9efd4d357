// Turns a call's arguments into a key. The store holds two kinds of key, which differ in their
// first byte.
#include "aoc/bitset.h"
#include "aoc/graph.h"
#include "aoc/grid.h"
#include "aoc/parse.h"
#include "growth.h"
#include "memo_store.h"

#if AOC_SANITIZED
#include <sanitizer/asan_interface.h>
#endif

enum { KEY_OF_CALL, KEY_OF_PIECE };

// How much is compared of a struct that is given by pointer.
enum { MOST_COMPARED = 1024 };

static void start_key(AocMemo *memo, Bytes *key, char kind) {
    key->len = 0;
    bytes_add(memo, key, &kind, 1);
}

static Str start_of_struct(const AocMemoArgument *argument) {
    size_t size = argument->size < MOST_COMPARED ? argument->size : MOST_COMPARED;
#if AOC_SANITIZED // a day may well pass a pointer to the end of an array
    if (__asan_region_is_poisoned((void *)argument->at, size)) size = 0;
#endif
    return (Str){argument->at, (ptrdiff_t)size};
}

static void add_contents(AocMemo *memo, Bytes *piece, const AocMemoArgument *argument) {
    const void *at = argument->at;
    Str text = {0};
    const Ints *ints = at;
    const Points *points = at;
    const AocPoints3 *points3 = at;
    const Grid *grid = at;
    const Graph *graph = at;
    switch (argument->kind) {
    case AOC_MEMO_STRUCT: text = start_of_struct(argument); break;
    case AOC_MEMO_GRAPH: bytes_add(memo, piece, &graph->version, sizeof graph->version); break;
    case AOC_MEMO_C_STRING:
        text = str_of(*(const char *const *)at);
        if (text.data) text.len++; // with its NUL, so that "" is not NULL
        break;
    case AOC_MEMO_BITSET: text = bitset_key(at); break;
    case AOC_MEMO_INTS: text = vec_key(ints); break;
    case AOC_MEMO_POINTS: text = vec_key(points); break;
    case AOC_MEMO_POINTS3: text = vec_key(points3); break;
    case AOC_MEMO_STRS:
        vec_each(item, (const Strs *)at) {
            bytes_add(memo, piece, &item->len, sizeof item->len);
            bytes_add(memo, piece, item->data, (size_t)item->len);
        }
        break;
    case AOC_MEMO_GRID:
        bytes_add(memo, piece, &grid->width, sizeof grid->width);
        bytes_add(memo, piece, &grid->height, sizeof grid->height);
        text = (Str){grid->cells, grid_area(*grid)};
        break;
    default: memcpy(&text, at, sizeof text);
    }
    bytes_add(memo, piece, text.data, (size_t)text.len);
}

// A short piece goes into the key after its length. A long one, such as a grid that every call is
// given, is stored once, and the key has its address.
static void add_piece(AocMemo *memo, const AocMemoArgument *argument, const Entry **last) {
    enum { LONG = 32 };
    Store *store = memo->store;
    start_key(memo, &store->piece, KEY_OF_PIECE);
    add_contents(memo, &store->piece, argument);
    Str piece = bytes_str(store->piece);
    uint8_t len = piece.len < LONG ? (uint8_t)piece.len : LONG;
    bytes_add(memo, &store->key, &len, 1);
    if (len < LONG) {
        bytes_add(memo, &store->key, piece.data + 1, len - 1U);
        return;
    }
    if (!*last || !str_eq(piece, (Str){(*last)->bytes, (ptrdiff_t)(*last)->key_len}))
        *last = store_enter(memo, piece, 0);
    bytes_add(memo, &store->key, last, sizeof *last);
}

static bool has_contents(const AocMemoArgument *argument) {
    return argument->kind > AOC_MEMO_STRUCT;
}

static bool is_known_by_address(const AocMemoArgument *argument) {
    return argument->is_pointer && argument->at && !has_contents(argument);
}

// The variables of a recursion have the same addresses again and again, with other contents.
static void check_address(const AocMemo *memo, const AocMemoArgument *argument, const char *name) {
    uintptr_t address = (uintptr_t)argument->at, frame = (uintptr_t)__builtin_frame_address(0);
    bool compared = argument->kind == AOC_MEMO_STRUCT && argument->size <= MOST_COMPARED;
    if (!compared && frame < address && address < memo->first_frame)
        aoc_warn(memo->caller,
                 "%s is given a pointer to one of its own variables, which is compared by its "
                 "address: pass a struct by value, or an Ints",
                 name);
}

// Warns as a Map does of a string or a container inside a struct, judging by its first values.
static void check_struct(AocMemo *memo, const AocMemoArgument *argument) {
    enum { MOST_SAMPLES = 256 };
    Store *store = memo->store;
    size_t size = argument->size, count = store->samples.len / size;
    if (count == MOST_SAMPLES || store->check_effort < 0) return;
    store->check_effort += (int)count;
    for (size_t i = 0; i < count; i++)
        if (memcmp(store->samples.data + i * size, argument->at, size) == 0) {
            if (store->check_effort > 1 << 16) store->check_effort = -1;
            return;
        }
    AocShape shape = {.kind = AOC_KEY_BYTES, .key_size = (uint32_t)size, .size = (uint32_t)size};
    aoc_check_missing_key(argument->at, store->samples.data, (ptrdiff_t)count, shape,
                          &store->check_effort, memo->caller);
    bytes_add(memo, &store->samples, argument->at, size);
}

static Str key_of_call(AocMemo *memo, const AocMemoArgument *arguments, ptrdiff_t count) {
    Store *store = memo->store;
    bool checked = false;
    start_key(memo, &store->key, KEY_OF_CALL);
    for (ptrdiff_t i = 0; i < count; i++) {
        const AocMemoArgument *argument = &arguments[i];
        if (has_contents(argument) && argument->at) {
            add_piece(memo, argument, &store->last[i]);
        } else if (argument->is_pointer) { // NULL starts with a 0, and no piece does
            bytes_add(memo, &store->key, &argument->at, sizeof argument->at);
            if (argument->at && argument->kind == AOC_MEMO_STRUCT)
                add_piece(memo, argument, &store->last[i]);
        } else {
            bytes_add(memo, &store->key, argument->at, argument->size);
            if (checked || argument->kind != AOC_MEMO_STRUCT || argument->align < sizeof(void *))
                continue;
            check_struct(memo, argument);
            checked = true;
        }
    }
    return bytes_str(store->key);
}

bool aoc_memo_recall(AocMemo *memo, const AocMemoArgument *arguments, ptrdiff_t count, void *result,
                     size_t size, AocMemoCall *call, const char *name, AocCaller caller) {
    memo->caller = caller;
    store_open(memo);
    for (ptrdiff_t i = 0; i < count; i++) {
        if (!is_known_by_address(&arguments[i])) continue;
        if (memo->depth == 0) aoc_memo_clear(memo); // what it leads to may have changed
        check_address(memo, &arguments[i], name);
    }
    Entry *entry = store_enter(memo, key_of_call(memo, arguments, count), size);
    if (entry->state == ENTRY_KNOWN) {
        memcpy(result, entry->bytes + entry->key_len, size);
        return true;
    }
    if (entry->state == ENTRY_STARTED)
        aoc_misuse(caller,
                   "%s needs its own result for the same arguments, so it goes round in a cycle",
                   name);
    entry->state = ENTRY_STARTED;
    *call = (AocMemoCall){entry, memo->clearings};
    memo->depth++;
    return false;
}

void aoc_memo_keep(AocMemo *memo, AocMemoCall call, const void *result, size_t size) {
    memo->depth--;
    if (call.clearings != memo->clearings) return;
    memcpy(call.entry->bytes + call.entry->key_len, result, size);
    call.entry->state = ENTRY_KNOWN;

    // A result such as a Str ends with the memory that it points to.
    for (size_t at = 0; at + sizeof(char *) <= size; at += sizeof(char *)) {
        const char *address;
        memcpy(&address, (const char *)result + at, sizeof address);
        if ((uintptr_t)address > (uintptr_t)memo->highest && arena_holds(address))
            memo->highest = address;
    }
}
