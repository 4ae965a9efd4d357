// Finds the containers in a struct by the labels of their blocks, and writes out their items. A
// struct of the user's may look like a container, so only what cannot matter is ever left out.
#include "aoc/grid.h"
#include "growth.h"
#include "label.h"
#include "memo_store.h"
#include "table_parts.h"

enum { WORD = sizeof(void *), DEEPEST = 3 };

void bytes_add(AocMemo *memo, Bytes *bytes, const void *data, size_t len) {
    size_t at = bytes->len;
    bytes->len += len;
    if (len == 0) return;
    if (!bytes->changed && bytes->len <= bytes->old_len && memcmp(bytes->data + at, data, len) == 0)
        return;
    bytes->changed = true;
    if (bytes->len > bytes->cap) {
        bytes->cap = 2 * bytes->len;
        char *larger = arena_alloc_raw(1, bytes->cap, 1);
        memo->highest = bytes->data = at ? memcpy(larger, bytes->data, at) : larger;
    }
    memcpy(bytes->data + at, data, len);
}

// The words that all containers start with. A grid has its width and its height in place of `len`.
typedef struct {
    const char *items;
    union {
        size_t len;
        Point sides;
    };
    size_t cap, head;
} Handle;

typedef struct {
    const char *items;
    size_t size, count;
    size_t head, cap;      // the items start at `head`, and wrap round at `cap`
    size_t bytes, skipped; // of the container's struct, and of its start that the items stand for
    const KeyTexts *texts;
} Held;

// A struct of the user's may start with a table's items too.
static bool is_table(const AocTable *table, Label label) {
    return table->cap == label.count && arena_holds(table->buckets) && table->index_lines > 0 &&
           (!table->box || (uintptr_t)table->box - (uintptr_t)table->buckets == sizeof(Bucket)) &&
           (!table->texts || label_of(table->texts).size == sizeof(KeyTexts));
}

// The container that starts at `at`, or one of no bytes.
static Held held_at(const char *at, size_t left) {
    Handle handle = {0};
    memcpy(&handle, at, left < sizeof handle ? left : sizeof handle);
    Label label = label_of(handle.items);
    if (!label.kind) return (Held){0};
    Held held = {handle.items, label.size, handle.len, 0, label.count};
    bool has_cap = handle.len <= handle.cap && handle.cap <= label.count;
    size_t width = (size_t)handle.sides.x, height = (size_t)handle.sides.y;
    if (label.kind == LABEL_TABLE) {
        AocTable table = {0};
        if (left >= sizeof table) memcpy(&table, at, sizeof table);
        if (!has_cap || !is_table(&table, label)) return (Held){0};
        held.texts = table.texts;
        held.bytes = held.skipped = sizeof table;
    } else if (label.kind == LABEL_RING) {
        if (!has_cap || handle.head >= handle.cap || left < sizeof handle) return (Held){0};
        held.head = handle.head;
        held.cap = handle.cap;
        held.bytes = held.skipped = sizeof handle;
    } else if (handle.len <= label.count) {
        if (label.kind == LABEL_ARRAY && handle.len != label.count && handle.cap != label.count)
            return (Held){0};
        held.bytes = 3 * WORD;
    } else if (label.kind == LABEL_VEC ? width * height <= label.count
                                       : width * height == label.count) {
        held.count = width * height;
        held.bytes = sizeof(Grid);
    } else if (label.size == WORD && (width + 63) / 64 * height == label.count) { // a BitGrid
        held.count = label.count;
        held.bytes = 3 * WORD;
    }
    return held;
}

bool is_container(const void *at, size_t size) {
    return size >= 2 * WORD && size <= sizeof(AocTable) && held_at(at, size).bytes >= size;
}

// A vector's whole block can stand for its address, whatever the struct really is. But a recursion
// that pushes and pops leaves old items after the end, and is better served by the address.
static void leave_out_address(Held *held, const void **previous) {
    const char *end = held->items + held->count * held->size;
    size_t unused = (held->cap - held->count) * held->size;
    bool is_tidy = unused == 0 || (*end == 0 && memcmp(end, end + 1, unused - 1) == 0);
    bool is_same = *previous == held->items;
    *previous = held->items;
    if (!is_tidy && is_same) return;
    held->skipped = WORD;
    if (!is_tidy) held->count = held->cap;
}

typedef struct {
    AocMemo *memo;
    Bytes *bytes;
    const void **previous;
} Writer;

static bool add_struct(Writer writer, const char *at, size_t size, int depth);

static void add_items(Writer writer, Held held, int depth) {
    bytes_add(writer.memo, writer.bytes, (size_t[]){held.count, held.size}, 2 * sizeof(size_t));
    bool is_flat = held.size < 2 * WORD || held.size % WORD;
    if (is_flat && !held.texts && held.head == 0) {
        bytes_add(writer.memo, writer.bytes, held.items, held.count * held.size);
        return;
    }
    for (size_t i = 0; i < held.count; i++) {
        const char *item = held.items + (held.head + i) % held.cap * held.size;
        size_t key_size = held.texts ? held.texts->shape.key_size : 0;
        if (held.texts) {
            Str text = aoc_key_text(held.texts->shape, item);
            bytes_add(writer.memo, writer.bytes, &text.len, sizeof text.len);
            bytes_add(writer.memo, writer.bytes, text.data, (size_t)text.len);
        }
        add_struct(writer, item + key_size, held.size - key_size, is_flat ? DEEPEST : depth + 1);
    }
}

static bool add_struct(Writer writer, const char *at, size_t size, int depth) {
    size_t done = 0;
    bool found = false;
    for (size_t offset = 0; offset + 2 * WORD <= size && depth < DEEPEST; offset += WORD) {
        if (offset < done || !aoc_memo_may_point(at + offset, WORD)) continue;
        Held held = held_at(at + offset, size - offset);
        if (held.bytes == 0) continue;
        if (!held.skipped && writer.previous) leave_out_address(&held, writer.previous);
        bytes_add(writer.memo, writer.bytes, at + done, offset - done);
        add_items(writer, held, depth);
        done = offset + held.skipped;
        found = true;
    }
    bytes_add(writer.memo, writer.bytes, at + done, size - done);
    return found;
}

bool bytes_add_struct(AocMemo *memo, Bytes *bytes, const char *at, size_t size,
                      const void **items) {
    return add_struct((Writer){memo, bytes, items}, at, size, 0);
}
