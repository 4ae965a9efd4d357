// Functions that remember their results:
//
//     MEMO(int64_t, ways, (Str, design), (int, left)) {
//         return left == 0 ? design.len == 0 : ways(str_slice(design, 1, design.len), left - 1);
//     }
//
// That defines `static int64_t ways(Str design, int left)`, whose body runs once for each set of
// arguments. It may call itself and other such functions. Each thread has results of its own.
//
// Numbers and structs are compared as a Map's keys. A string (Str, char *) and a container of ours,
// such as a Vec, a Set or a grid, are compared by their contents, and so is a pointer to one. Any
// other pointer is compared by its address and, if it leads to a struct, by that struct's first
// KiB. Nothing tells how much more lies behind it, so each call from outside the recursion that has
// such a pointer starts afresh. For anything else that the result depends on, such as a global,
// call memo_clear().
#pragma once

#include "arena.h"
#include "internal/table.h"
#include "internal/variadic.h"
#include "str.h"

// MEMO(result's type, name, (type, name), ...) with 1 to 16 parameters, followed by the body.
#define MEMO(Result, name, ...)                                                            \
    aoc_memo_define(Result, name, (AOC_APPLY(aoc_memo_parameter, AOC_COMMA, __VA_ARGS__)), \
                    __VA_ARGS__)

// Makes a function forget the results that it has worked out on this thread.
#define memo_clear(name) aoc_memo_clear(&aoc_memo_of_##name)

// What the macros above expand to. The results are in a table whose key has a field for each
// parameter. It holds the value, or else a number that stands for the argument's contents.

typedef enum {
    AOC_MEMO_BYTES,
    AOC_MEMO_STRUCT,
    AOC_MEMO_C_STRING,
    AOC_MEMO_STR,
    AOC_MEMO_INTS,
    AOC_MEMO_STRS,
    AOC_MEMO_POINTS,
    AOC_MEMO_POINTS3,
    AOC_MEMO_GRID,
    AOC_MEMO_BITSET,
    AOC_MEMO_GRAPH,
    AOC_MEMO_UNION_FIND
} AocMemoKind;

// For a pointer, all of this describes what it points to.
typedef struct {
    const void *at;
    size_t size;
    AocMemoKind kind;
    bool is_pointer;
} AocMemoArgument;

typedef struct AocMemo {
    AocTable table;
    struct AocMemoStore *store; // the contents that have numbers, or NULL
    struct AocMemo *next;       // in the list of this thread's memos
    const char *highest;        // of the arena's addresses that the store or a result has
    uintptr_t first_frame;      // where the stack stood at the call from outside the recursion
    int64_t depth, clearings;
    const struct AocMemoSite *site; // NULL until the memo is in the list
    bool is_verifying;
} AocMemo;

typedef struct AocMemoSite {
    const char *name;
    AocCaller caller;
    size_t entry_size;
} AocMemoSite;

enum { AOC_MEMO_NEW, AOC_MEMO_STARTED, AOC_MEMO_KNOWN };

// Neither function is inlined, so that `first_frame` lies between the body's variables and the
// caller's.
// clang-format off
#define aoc_memo_define(Result, name, parameters, ...)                                             \
    AOC_REQUIRE(AOC_ARGUMENT_COUNT(__VA_ARGS__) <= 16, "MEMO takes up to 16 parameters");          \
    static _Thread_local AocMemo aoc_memo_of_##name;                                               \
    __attribute__((noinline)) static Result aoc_body_of_##name parameters;                         \
    __attribute__((unused, noinline)) static Result name parameters {                              \
        AOC_APPLY(aoc_memo_study, AOC_NOTHING, __VA_ARGS__)                                        \
        struct { AOC_APPLY(aoc_memo_field, AOC_NOTHING, __VA_ARGS__) } aoc_key;                    \
        struct { __typeof__(aoc_key) key; char state; Result result; } *aoc_entries;               \
        static const AocMemoSite aoc_site = {#name, {__FILE__, __LINE__}, sizeof *aoc_entries};    \
        AocMemo *aoc_memo = &aoc_memo_of_##name;                                                   \
        enum { aoc_has_address = AOC_APPLY(aoc_memo_or_address, AOC_NOTHING, __VA_ARGS__) 0 };     \
        if (aoc_has_address ? aoc_memo->depth == 0 : 0) {                                          \
            aoc_memo->first_frame = (uintptr_t)__builtin_frame_address(0);                         \
            if (AOC_APPLY(aoc_memo_or_given, AOC_NOTHING, __VA_ARGS__) 0)                          \
                aoc_memo_clear(aoc_memo);                                                          \
        }                                                                                          \
        memset(&aoc_key, 0, sizeof aoc_key);                                                       \
        int aoc_place = 0;                                                                         \
        AOC_APPLY(aoc_memo_fill, AOC_NOTHING, __VA_ARGS__)                                         \
        AocShape aoc_types = aoc_shape_of(sizeof *aoc_entries, aoc_key);                           \
        ptrdiff_t aoc_at = aoc_table_enter(&aoc_memo->table, aoc_types, &aoc_key, AOC_UNWATCHED);  \
        aoc_entries = aoc_memo->table.items;                                                       \
        if (aoc_entries[aoc_at].state == AOC_MEMO_KNOWN) {                                         \
            aoc_memo_verify(name, AOC_APPLY(aoc_memo_name, AOC_COMMA, __VA_ARGS__))                \
            return aoc_entries[aoc_at].result;                                                     \
        }                                                                                          \
        if (AOC_CHECKED && !aoc_has_address &&                                                     \
            (AOC_APPLY(aoc_memo_or_struct, AOC_NOTHING, __VA_ARGS__) 0))                           \
            aoc_doubt_key(&aoc_key, aoc_entries, aoc_at, aoc_types, aoc_site.caller);              \
        int64_t aoc_clearings = aoc_memo_begin(aoc_memo, &aoc_site, &aoc_entries[aoc_at].state);   \
        Result aoc_result = aoc_body_of_##name(AOC_APPLY(aoc_memo_name, AOC_COMMA, __VA_ARGS__));  \
        aoc_memo->depth--;                                                                         \
        if (aoc_memo->clearings != aoc_clearings) return aoc_result;                               \
        aoc_entries = aoc_memo->table.items;                                                       \
        aoc_entries[aoc_at].state = AOC_MEMO_KNOWN;                                                \
        aoc_entries[aoc_at].result = aoc_result;                                                   \
        if (aoc_memo_may_point(&aoc_result, sizeof(Result)))                                       \
            aoc_memo_note_result(aoc_memo, &aoc_entries[aoc_at].result, sizeof(Result));           \
        return aoc_result;                                                                         \
    }                                                                                              \
    static Result aoc_body_of_##name parameters

// In a second opinion, a remembered integer is worked out again, from results that are trusted.
#ifdef AOC_VERIFY_MEMOS
#define aoc_memo_verify(name, ...)                                                                 \
    if (aoc_is_integer(aoc_entries->result) && !aoc_memo->is_verifying) {                          \
        __auto_type aoc_known = aoc_entries[aoc_at].result;                                        \
        aoc_memo->is_verifying = true, aoc_memo->depth++;                                          \
        __auto_type aoc_again = aoc_body_of_##name(__VA_ARGS__);                                   \
        aoc_memo->is_verifying = false, aoc_memo->depth--;                                         \
        if (memcmp(&aoc_known, &aoc_again, sizeof aoc_known) != 0) aoc_memo_differs(&aoc_site);    \
        return aoc_known;                                                                          \
    }
#else
#define aoc_memo_verify(name, ...)
#endif

// Each of these takes a pair of (type, name).
#define aoc_memo_parameter(pair) aoc_memo_parameter_ pair
#define aoc_memo_name(pair) aoc_memo_name_ pair
#define aoc_memo_study(pair) aoc_memo_study_ pair
#define aoc_memo_field(pair) aoc_memo_field_ pair
#define aoc_memo_fill(pair) aoc_memo_fill_ pair
#define aoc_memo_or_struct(pair) aoc_is_struct(aoc_key.aoc_memo_name_ pair) |
#define aoc_memo_or_address(pair) aoc_memo_or_address_ pair
#define aoc_memo_or_given(pair) aoc_memo_or_given_ pair

#define aoc_memo_parameter_(Type, name) Type name
#define aoc_memo_name_(Type, name) name
#define aoc_memo_or_address_(Type, name) aoc_by_address_##name |
#define aoc_memo_or_given_(Type, name) \
    (__builtin_choose_expr(aoc_by_address_##name, name, 0) != 0) |

// Declares what is known of a parameter from its type. The target is what it points to if it is
// followed, and otherwise itself. A narrow integer is widened, to have an axis of its own in a box.
#define aoc_memo_study_(Type, name)                                                                \
    enum { aoc_followed_##name =                                                                   \
               aoc_is_pointer(name) && _Generic(name, char *: 0, const char *: 0, default: 1) };   \
    typedef __typeof__(*_Generic(name, void *: "", const void *: "",                               \
        default: __builtin_choose_expr(aoc_followed_##name, name, &name))) aoc_target_##name;      \
    enum {                                                                                         \
        aoc_kind_##name = aoc_memo_kind(*(aoc_target_##name *)1),                                  \
        aoc_by_address_##name = aoc_followed_##name && aoc_kind_##name <= (int)AOC_MEMO_STRUCT,    \
        aoc_numbered_##name = aoc_kind_##name > (int)AOC_MEMO_STRUCT - aoc_followed_##name ||      \
                              sizeof(AOC_TYPE(name)) > AOC_MOST_KEY_BYTES,                         \
        aoc_narrow_##name = aoc_is_integer(name) && sizeof(AOC_TYPE(name)) < sizeof(int)           \
    };

#define aoc_memo_field_(Type, name) \
    AOC_TYPE(__builtin_choose_expr(aoc_numbered_##name | aoc_narrow_##name, 0, name)) name;

#define aoc_memo_fill_(Type, name) {                                                               \
    AOC_TYPE(name) aoc_copy = name;                                                                \
    if (!aoc_is_integer(name) && !aoc_is_pointer(name)) aoc_clear_padding(aoc_copy);               \
    AocMemoArgument aoc_argument = {__builtin_choose_expr(aoc_followed_##name, name, &aoc_copy),   \
        sizeof(AOC_TYPE(*(aoc_target_##name *)1)), (AocMemoKind)aoc_kind_##name,                   \
        aoc_followed_##name};                                                                      \
    if (aoc_by_address_##name) aoc_memo_check_address(aoc_memo, &aoc_site, aoc_argument);          \
    if (aoc_is_struct(aoc_key.name) && aoc_memo_may_point(&aoc_copy, sizeof aoc_copy))             \
        aoc_memo_replace(aoc_memo, &aoc_site, aoc_place, (void *)&aoc_copy, sizeof aoc_copy);      \
    int aoc_int = __builtin_choose_expr(aoc_narrow_##name, name, !aoc_numbered_##name ? 0          \
        : aoc_memo_number(aoc_memo, &aoc_site, aoc_place, &aoc_argument));                         \
    memcpy((void *)&aoc_key.name,                                                                  \
           __builtin_choose_expr(aoc_numbered_##name | aoc_narrow_##name, &aoc_int, &aoc_copy),    \
           sizeof aoc_key.name);                                                                   \
    aoc_place++;                                                                                   \
}

struct AocBitSet; struct AocGraph; struct AocGrid; struct AocInts; struct AocPoints;
struct AocPoints3; struct AocStrBuf; struct AocStrs; struct AocUnionFind;

// An array of characters must not pass for a C string.
#define aoc_memo_kind(target) (!aoc_has_type(target, AOC_TYPE(target)) ? AOC_MEMO_BYTES :         \
    _Generic((AOC_TYPE(target) *)0, Str *: AOC_MEMO_STR,                                           \
    struct AocStrBuf *: AOC_MEMO_STR, char **: AOC_MEMO_C_STRING,                                  \
    const char **: AOC_MEMO_C_STRING, struct AocInts *: AOC_MEMO_INTS,                             \
    struct AocStrs *: AOC_MEMO_STRS, struct AocPoints *: AOC_MEMO_POINTS,                          \
    struct AocPoints3 *: AOC_MEMO_POINTS3, struct AocGrid *: AOC_MEMO_GRID,                        \
    struct AocBitSet *: AOC_MEMO_BITSET, struct AocGraph *: AOC_MEMO_GRAPH,                        \
    struct AocUnionFind *: AOC_MEMO_UNION_FIND,                                                    \
    default: aoc_is_struct(target) ? AOC_MEMO_STRUCT : AOC_MEMO_BYTES))
// clang-format on

// Whether any word of a value is an address in the arena. The branch is here and not in the caller,
// so that valgrind's report about padding can be told from the day's own.
static inline bool aoc_memo_may_point(const void *value, size_t size) {
#pragma GCC unroll 8
    for (size_t at = 0; at + sizeof value <= size; at += sizeof value)
        if (aoc_word_at(value, at, size) - aoc_arena_span.start < aoc_arena_span.size) return true;
    return false;
}

void aoc_memo_clear(AocMemo *memo) AOC_LINK(memo_clear);

// Marks an entry as started, and returns the memo's `clearings`.
int64_t aoc_memo_begin(AocMemo *memo, const AocMemoSite *site, char *state) AOC_LINK(memo_begin);

_Noreturn void aoc_memo_differs(const AocMemoSite *site) AOC_LINK(memo_differs);

// A result such as a Str ends with the memory that it points to.
void aoc_memo_note_result(AocMemo *memo, const void *result, size_t size)
    AOC_LINK(memo_note_result);

// Warns of a pointer to a variable of the recursion, whose address comes again with other contents.
void aoc_memo_check_address(const AocMemo *memo, const AocMemoSite *site, AocMemoArgument argument)
    AOC_LINK(memo_check_address);

// The number for the contents of the argument in a place from 0 up.
int aoc_memo_number(AocMemo *memo, const AocMemoSite *site, int place,
                    const AocMemoArgument *argument) AOC_LINK(memo_number);

// If a struct holds a container, overwrites the struct with a number for all its contents.
void aoc_memo_replace(AocMemo *memo, const AocMemoSite *site, int place, void *value, size_t size)
    AOC_LINK(memo_replace);
