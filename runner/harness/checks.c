// The handlers of the checks that are on by default. gcc and clang call these functions when a day
// is compiled with parts of -fsanitize=undefined. Defining them here saves the sanitizer's library,
// and turns each fault into a warning, after which the day goes on as it would have without the
// check. A build with real sanitizers leaves this file out. The structs are the compilers' ABI.
#include <aoc/fail.h>
#include <aoc/host.h>
#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "harness.h"
#include "system.h"

typedef struct {
    const char *file;
    uint32_t line;
    _Atomic uint32_t column; // writable, so that a handler can mark the place as REPORTED
} Place;

#define REPORTED UINT32_MAX

typedef struct {
    uint16_t kind;
    uint16_t info; // for an integer, twice the log2 of its bits, plus 1 if signed; else its bits
    char name[];   // in quotes
} Type;

typedef struct {
    Place place;
    const Type *first;
    const Type *second; // arithmetic has none
} Site;

// The bits of a number, or its address if it is wider than a pointer.
typedef union {
    uintptr_t bits;
    const void *address;
} Value;

// A string that can be returned without allocating.
typedef struct {
    char text[128];
} Text;

enum { KIND_REAL = 1, KIND_UNKNOWN = 0xFFFF };

// Only its name tells the true width of a _BitInt.
static int width_of(const Type *type) {
    const char *exact = strstr(type->name, "_BitInt(");
    return exact ? (int)strtol(exact + strlen("_BitInt("), NULL, 10) : 1 << (type->info >> 1);
}

// Compilers give no value, or none that we can read, for the widest types and for _Float16.
static bool is_readable(const Type *type) {
    if (type->kind == KIND_REAL) return type->info >= 32 && !strstr(type->name, "loat128");
    return type->kind != KIND_UNKNOWN && width_of(type) <= 128;
}

static bool is_signed(const Type *type) { return type->info & 1; }

// 0 if it is not readable.
static __int128_t integer_of(const Type *type, Value value) {
    if (!is_readable(type)) return 0;
    int unused = 128 - width_of(type);
    __uint128_t bits = value.bits;
    if (width_of(type) > 64) memcpy(&bits, value.address, sizeof bits);
    return is_signed(type) ? (__int128_t)(bits << unused) >> unused
                           : (__int128_t)(bits << unused >> unused);
}

static const Text UNREADABLE = {"a number"};

static Text decimal(const Type *type, Value value) {
    if (!is_readable(type)) return UNREADABLE;
    __int128_t number = integer_of(type, value);
    bool negative = is_signed(type) && number < 0;
    __uint128_t rest = negative ? -(__uint128_t)number : (__uint128_t)number;
    char digits[48] = "", *first = digits + sizeof digits - 1;
    do *--first = (char)('0' + (int)(rest % 10));
    while (rest /= 10);
    Text result;
    snprintf(result.text, sizeof result.text, "%s%s", negative ? "-" : "", first);
    return result;
}

static Text real(const Type *type, Value value) {
    if (!is_readable(type)) return UNREADABLE;
    union {
        uintptr_t bits;
        float single;
        double twice;
    } held = {value.bits};
    long double number = type->info == 32   ? held.single
                         : type->info == 64 ? held.twice
                                            : *(const long double *)value.address;
    Text result;
    snprintf(result.text, sizeof result.text, "%Lg", number);
    return result;
}

// Compilers write 'int64_t' (aka 'long'), of which the first is the name that the user knows.
static Text name_of(const Type *type) {
    const char *name = type->name + (*type->name == '\'');
    Text result;
    snprintf(result.text, sizeof result.text, "%.*s", (int)strcspn(name, "'"), name);
    return result;
}

static AocCaller caller_of(const Site *site) {
    return (AocCaller){site->place.file, (int)site->place.line};
}

// A hash that wraps on purpose comes here at every step, so a second visit must be cheap.
static bool is_new(Site *site) {
    return atomic_load_explicit(&site->place.column, memory_order_relaxed) != REPORTED &&
           atomic_exchange(&site->place.column, REPORTED) != REPORTED;
}

__attribute__((noinline)) static void warn_of_overflow(const Site *site, Value left, char operation,
                                                       Value right) {
    const Type *type = site->first;
    aoc_warn(caller_of(site), "overflow: %s %c %s does not fit in %s; use %s",
             decimal(type, left).text, operation, decimal(type, right).text, name_of(type).text,
             width_of(type) < 64    ? "int64_t, or an unsigned type to wrap on purpose"
             : width_of(type) == 64 ? "__int128, or uint64_t to wrap on purpose"
                                    : "an unsigned type to wrap on purpose");
}

// gcc knows these names as built-ins with other types, so each gets its name only when linked.
#define HANDLER(name, ...)                                         \
    void aoc_on_##name(__VA_ARGS__) __asm__(                       \
        AOC_QUOTE(__USER_LABEL_PREFIX__) "__ubsan_handle_" #name); \
    void aoc_on_##name(__VA_ARGS__)

HANDLER(add_overflow, Site *site, Value left, Value right) {
    if (is_new(site)) warn_of_overflow(site, left, '+', right);
}

HANDLER(sub_overflow, Site *site, Value left, Value right) {
    if (is_new(site)) warn_of_overflow(site, left, '-', right);
}

HANDLER(mul_overflow, Site *site, Value left, Value right) {
    if (is_new(site)) warn_of_overflow(site, left, '*', right);
}

HANDLER(negate_overflow, Site *site, Value value) {
    if (is_new(site))
        aoc_warn(caller_of(site), "overflow: the negative of %s does not fit in %s",
                 decimal(site->first, value).text, name_of(site->first).text);
}

// Where the processor would stop the day, that is left to it, since the optimiser may have removed
// a division whose result is unused.
HANDLER(divrem_overflow, Site *site, Value left, Value right) {
    if (!is_new(site)) return;
    if (!is_readable(site->first))
        aoc_warn(caller_of(site), "a division of %s is by zero, or overflows",
                 name_of(site->first).text);
    else if (integer_of(site->first, right) != 0)
        warn_of_overflow(site, left, '/', right);
    else
        (system_division_traps() ? aoc_warn : aoc_misuse)(caller_of(site),
                                                          "division by zero: %s is divided by 0",
                                                          decimal(site->first, left).text);
}

HANDLER(shift_out_of_bounds, Site *site, Value left, Value right) {
    int width = width_of(site->first);
    __int128_t count = integer_of(site->second, right), number = integer_of(site->first, left);
    bool bad_count = count < 0 || count >= width;
    // Both compilers shift a negative number as one expects, so only lost bits matter. Of a number
    // that is not readable, we cannot tell.
    if (!is_readable(site->second) || (!bad_count && !is_readable(site->first))) return;
    if (!bad_count && number < 0 && number >> (width - 1 - count) == -1) return;
    if (!is_new(site)) return;
    Text shifted = decimal(site->first, left), by = decimal(site->second, right);
    if (bad_count)
        aoc_warn(caller_of(site), "%s is shifted by %s, but %s allows only 0 to %d%s", shifted.text,
                 by.text, name_of(site->first).text, width - 1,
                 count > 0 && width < 64 ? "; shift a uint64_t, as in 1ULL << n" : "");
    else
        aoc_warn(caller_of(site),
                 "overflow: %s << %s does not fit in %s; shift a uint64_t, as in 1ULL << n",
                 shifted.text, by.text, name_of(site->first).text);
}

HANDLER(out_of_bounds, Site *site, Value index) {
    if (!is_new(site)) return;
    // Older code ends a struct with an array of one item or none, and allocates room for more.
    Text array = name_of(site->first);
    const char *length = strchr(array.text, '[');
    bool open_ended = length && (!strncmp(length, "[1]", 3) || !strncmp(length, "[0]", 3));
    if (!open_ended || integer_of(site->second, index) < 0)
        aoc_warn(caller_of(site), "index %s is outside an array of type %s",
                 decimal(site->second, index).text, array.text);
}

HANDLER(float_cast_overflow, Site *site, Value value) {
    if (is_new(site))
        aoc_warn(caller_of(site), "overflow: %s does not fit in %s", real(site->first, value).text,
                 name_of(site->second).text);
}

void checks_stop_if_asked(AocCaller narrowing) {
    if (request_number(ASK_STOP_AT, 0) == narrowing.line) aoc_misuse((AocCaller){0}, "narrowing");
}

// Only clang has this check. A char may hold any byte.
HANDLER(implicit_conversion, Site *site, Value from, Value to) {
    if (!is_readable(site->first)) return;
    __int128_t number = integer_of(site->first, from);
    if (width_of(site->second) == 8 && number >= 0 && number <= UINT8_MAX) return;
    // An unsigned difference below zero, as in `int last = strlen("") - 1`, comes out as meant.
    __int128_t range = (__int128_t)((__uint128_t)2 << (width_of(site->first) - 1));
    if (!is_signed(site->first) && number - range == integer_of(site->second, to)) return;
    if (!is_signed(site->second) && number < 0) return;
    if (!is_new(site)) return;
    if (!is_signed(site->second) && width_of(site->second) < request_number(ASK_LEADS, INT64_MAX))
        return;
    checks_stop_if_asked(caller_of(site));
    aoc_warn(caller_of(site), "%s%s does not fit in %s, and becomes %s",
             is_signed(site->second) ? "overflow: " : LEAD_MARK, decimal(site->first, from).text,
             name_of(site->second).text, decimal(site->second, to).text);
}

static void stop_if_outdated(const char *address, size_t size) {
    AocCaller mover = aoc_mover_of_outdated(address, size);
    if (!mover.file) return;
    const char *slash = strrchr(mover.file, '/');
    aoc_misuse((AocCaller){0},
               READ_OF_OLD_ITEM ", which has changed since line %d of %s moved it by adding to its "
                                "container: keep an index in place of the pointer",
               mover.line, slash ? slash + 1 : mover.file);
}

// In a BUILD_TRACED, memory that was never set is full of 0xFE, or of 0xAA if it is one of clang's
// local variables. A byte or two may hold that by chance, so the aligned four bytes around them
// must.
static void stop_if_unset(const char *address, size_t size) {
    if (size < 4) address -= (uintptr_t)address % 4;
    for (size_t i = 0; i < size || i < 4; i++)
        if (address[i] != *address || (*address != '\xFE' && *address != '\xAA')) return;
    aoc_misuse((AocCaller){0}, READ_OF_UNSET);
}

// A BUILD_TRACED calls this before each load.
static void (*before_load)(const char *address, size_t size) = stop_if_unset;

__attribute__((constructor)) static void choose_what_to_trace(void) {
    if (!request_number(ASK_OLD_ITEMS, 0)) return;
    aoc_trace_old_items();
    before_load = stop_if_outdated;
}

// gcc and clang each have their own names for the call. Larger loads only copy structs.
#define LOAD_HOOK(id, name, ...)                                                          \
    void aoc_on_##id(const char *address) __asm__(AOC_QUOTE(__USER_LABEL_PREFIX__) name); \
    void aoc_on_##id(const char *address) { __VA_ARGS__; }
#define LOAD_HOOKS(size, ...)                                              \
    LOAD_HOOK(gcc_load##size, "__asan_load" #size "_noabort", __VA_ARGS__) \
    LOAD_HOOK(clang_load##size, "__sanitizer_cov_load" #size, __VA_ARGS__)

LOAD_HOOKS(1, before_load(address, 1))
LOAD_HOOKS(2, before_load(address, 2))
LOAD_HOOKS(4, before_load(address, 4))
LOAD_HOOKS(8, before_load(address, 8))
LOAD_HOOKS(16, (void)address)
LOAD_HOOKS(N, (void)address)
LOAD_HOOK(no_return, "__asan_handle_no_return", (void)address)
LOAD_HOOK(before_statics, "__asan_before_dynamic_init", (void)address)
LOAD_HOOK(after_statics, "__asan_after_dynamic_init", (void)address)
