// Keeps the memos' results apart from memory that is released, and numbers their arguments.
#include "aoc/bitset.h"
#include "aoc/graph.h"
#include "aoc/grid.h"
#include "aoc/host.h"
#include "aoc/parse.h"
#include "growth.h"
#include "memo_store.h"
#include "table_parts.h"

#if AOC_SANITIZED
#include <sanitizer/asan_interface.h>
#endif

// How much is compared of a struct that is given by pointer.
enum { MOST_COMPARED = 1024 };

static _Thread_local AocMemo *memos;

static bool reaches(const AocMemo *memo, const char *mark) {
    return memo->highest >= mark || table_reaches(&memo->table, memo->site->entry_size, mark) ||
           (memo->store && table_reaches(&memo->store->numbered.table, sizeof(Str), mark));
}

// Other threads have ended by the time of a release, and their memos with them.
static void forget_released(const char *mark, AocCaller caller) {
    for (AocMemo *memo = memos; memo; memo = memo->next) {
        if (!reaches(memo, mark)) continue;
        if (memo->depth > 0)
            aoc_warn(caller,
                     "this release makes the MEMO in line %d forget its results while it runs, "
                     "which may make it very slow",
                     memo->site->caller.line);
        memo->table = (AocTable){0};
        memo->store = NULL;
        memo->highest = NULL;
        memo->clearings++;
    }
}

__attribute__((constructor)) static void watch_releases(void) {
    aoc_arena_on_release = forget_released;
}

void aoc_memo_clear(AocMemo *memo) {
    if (memo->table.len == 0) return;
    aoc_table_clear(&memo->table, false, AOC_UNWATCHED);
    memo->clearings++;
    if (!memo->store) return;
    aoc_table_clear(&memo->store->numbered.table, false, AOC_UNWATCHED);
    for (int i = 0; i < AOC_COUNT(memo->store->parameters); i++)
        memo->store->parameters[i].number = memo->store->parameters[i].behind_number = 0;
}

void aoc_memo_differs(const AocMemoSite *site) {
    aoc_misuse(site->caller,
               AOC_STALE_MEMO ": %s now gives another for the same arguments, so it depends on a "
                              "global or on what a pointer leads to. Pass that as a container, or "
                              "call memo_clear(%s) when it changes",
               site->name, site->name);
}

int64_t aoc_memo_begin(AocMemo *memo, const AocMemoSite *site, char *state) {
    if (!memo->site) {
        memo->site = site;
        memo->next = memos;
        memos = memo;
    }
    if (*state == AOC_MEMO_STARTED)
        aoc_misuse(site->caller,
                   "%s needs its own result for the same arguments, so it goes round in a cycle",
                   site->name);
    *state = AOC_MEMO_STARTED;
    memo->depth++;
    return memo->clearings;
}

void aoc_memo_note_result(AocMemo *memo, const void *result, size_t size) {
    for (size_t at = 0; at + sizeof(char *) <= size; at += sizeof(char *)) {
        const char *address;
        memcpy(&address, (const char *)result + at, sizeof address);
        if ((uintptr_t)address > (uintptr_t)memo->highest && arena_holds(address))
            memo->highest = address;
    }
}

void aoc_memo_check_address(const AocMemo *memo, const AocMemoSite *site,
                            AocMemoArgument argument) {
    uintptr_t address = (uintptr_t)argument.at, frame = (uintptr_t)__builtin_frame_address(0);
    bool compared = argument.kind == AOC_MEMO_STRUCT && argument.size <= MOST_COMPARED;
    if (!compared && frame < address && address < memo->first_frame)
        aoc_warn(site->caller,
                 "%s is given a pointer to one of its own variables, which is compared by its "
                 "address: pass a struct by value, or an Ints",
                 site->name);
}

static Parameter *parameter_at(AocMemo *memo, int place) {
    if (!memo->store) memo->highest = (char *)(memo->store = arena_new(Store, 1));
    return &memo->store->parameters[place];
}

// Numbers start at 1.
static int number_of_text(AocMemo *memo, Str text) {
    return (int)aoc_table_enter(&memo->store->numbered.table, aoc_shape_of(sizeof text, text),
                                &text, AOC_UNWATCHED) +
           1;
}

static Bytes *start(Bytes *bytes) {
    *bytes = (Bytes){bytes->data, 0, bytes->cap, bytes->len};
    return bytes;
}

static bool has_changed(const Bytes *bytes) {
    return bytes->changed || bytes->len != bytes->old_len;
}

static int number_of_contents(AocMemo *memo, Parameter *parameter) {
    const Bytes *contents = &parameter->contents;
    if (!parameter->number || has_changed(contents))
        parameter->number = number_of_text(memo, (Str){contents->data, (ptrdiff_t)contents->len});
    return parameter->number;
}

// Strings that were cut from one line lie close together, so two comparisons can tell that neither
// they nor their list has changed.
static bool strs_are_as_before(AocMemo *memo, Parameter *parameter, const Strs *strs) {
    Bytes *behind = start(&parameter->behind);
    bytes_add(memo, behind, strs->items, (size_t)strs->len * sizeof(Str));
    bool same_list = !behind->changed && parameter->behind_number == strs->len;
    parameter->behind_number = 0;
    for (ptrdiff_t i = 1; i < strs->len && !same_list; i++) {
        Str before = strs->items[i - 1];
        if ((uintptr_t)strs->items[i].data - (uintptr_t)before.data - (size_t)before.len > 8)
            return false;
    }
    if (strs->len == 0) return false;
    Str first = vec_first(strs), last = vec_last(strs);
    bytes_add(memo, behind, first.data, (size_t)(last.data + last.len - first.data));
    parameter->behind_number = (int)strs->len;
    return same_list && !has_changed(behind);
}

// A container that stays the same for some seconds' worth of comparisons is taken to be constant.
static bool add_with_containers(AocMemo *memo, const AocMemoSite *site, Parameter *parameter,
                                const void *at, size_t size) {
    Bytes *contents = &parameter->contents;
    if (parameter->reread >> 34) {
        aoc_warn(site->caller,
                 "%s is given a container that is too large to compare at every call, so it no "
                 "longer notices changes to the items: make the container a global, and call "
                 "memo_clear() if it changes",
                 site->name);
        bytes_add(memo, contents, at, size);
        return false;
    }
    bool found = bytes_add_struct(memo, contents, at, size, &parameter->items);
    if (found && !has_changed(contents)) parameter->reread += contents->len;
    return found;
}

// The containers inside a struct that is given by pointer are not a part of the key: most are large
// and constant. They are compared as often as costs little, to warn if the recursion changes them.
static void check_behind(AocMemo *memo, const AocMemoSite *site, Parameter *parameter,
                         const void *at, size_t size) {
    enum { FIRST_BYTES = 16 << 20, BYTES_A_CALL = 64 };
    if ((parameter->debt -= BYTES_A_CALL) > FIRST_BYTES) return;
    Bytes *behind = start(&parameter->behind);
    bytes_add_struct(memo, behind, at, size, NULL);
    parameter->debt += (int64_t)(behind->len + 32 * size);
    if (parameter->behind_number == parameter->number && has_changed(behind))
        aoc_warn(site->caller,
                 "%s is given a pointer to a struct with a container whose items have changed, "
                 "and those are not compared: pass the container itself",
                 site->name);
    parameter->behind_number = parameter->number;
}

static int number_of_pointer(AocMemo *memo, const AocMemoSite *site, Parameter *parameter,
                             const void *at, size_t size) {
    if (size > MOST_COMPARED) size = MOST_COMPARED;
#if AOC_SANITIZED // a day may well pass a pointer to the end of an array
    if (__asan_region_is_poisoned((void *)at, size)) size = 0;
#endif
    Bytes *contents = start(&parameter->contents);
    bytes_add(memo, contents, &at, sizeof at);
    if (is_container(at, size)) {
        add_with_containers(memo, site, parameter, at, size);
        return number_of_contents(memo, parameter);
    }
    bytes_add(memo, contents, at, size);
    number_of_contents(memo, parameter);
    check_behind(memo, site, parameter, at, size);
    return parameter->number;
}

int aoc_memo_number(AocMemo *memo, const AocMemoSite *site, int place,
                    const AocMemoArgument *argument) {
    const void *at = argument->at;
    if (!at) return 0;
    Parameter *parameter = parameter_at(memo, place);
    AocMemoKind kind = argument->kind;
    if (kind == AOC_MEMO_STR) return number_of_text(memo, *(const Str *)at);
    if (kind == AOC_MEMO_C_STRING)
        return *(const char *const *)at ? number_of_text(memo, str_of(*(const char *const *)at))
                                        : -1;
    if (kind == AOC_MEMO_STRUCT && argument->is_pointer)
        return number_of_pointer(memo, site, parameter, at, argument->size);
    if (kind == AOC_MEMO_STRS && strs_are_as_before(memo, parameter, at)) return parameter->number;

    Bytes *contents = start(&parameter->contents);
    Str text = {0};
    const Ints *ints = at;
    const Points *points = at;
    const AocPoints3 *points3 = at;
    const Grid *grid = at;
    const Graph *graph = at;
    switch (kind) {
    case AOC_MEMO_GRAPH: text = (Str){(const char *)&graph->version, sizeof graph->version}; break;
    case AOC_MEMO_BITSET: text = bitset_key(at); break;
    case AOC_MEMO_INTS: text = vec_key(ints); break;
    case AOC_MEMO_POINTS: text = vec_key(points); break;
    case AOC_MEMO_POINTS3: text = vec_key(points3); break;
    case AOC_MEMO_STRS:
        vec_each(item, (const Strs *)at) {
            bytes_add(memo, contents, &item->len, sizeof item->len);
            bytes_add(memo, contents, item->data, (size_t)item->len);
        }
        break;
    case AOC_MEMO_GRID:
        bytes_add(memo, contents, &(Point){grid->width, grid->height}, sizeof(Point));
        text = (Str){grid->cells, grid_area(*grid)};
        break;
    default: add_with_containers(memo, site, parameter, at, argument->size);
    }
    bytes_add(memo, contents, text.data, (size_t)text.len);
    return number_of_contents(memo, parameter);
}

void aoc_memo_replace(AocMemo *memo, const AocMemoSite *site, int place, void *value, size_t size) {
    Parameter *parameter = parameter_at(memo, place);
    start(&parameter->contents);
    if (!add_with_containers(memo, site, parameter, value, size)) {
        parameter->number = 0;
        return;
    }
    // No struct that holds no container starts with such a word, except by a chance of 1 in 2^64.
    uint64_t word = aoc_hash_mix(0, 0) + (uint64_t)number_of_contents(memo, parameter);
    memcpy(memset(value, 0, size), &word, sizeof word);
}
