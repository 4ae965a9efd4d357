// atoi(), scanf()'s %d and C++'s `>>` cut a large number down inside a library, where no sanitizer
// looks. In a BUILD_PORTABLE these stand in for them: they read all 64 bits, warn if some are lost,
// and give the day what it would have had.
#include <aoc/fail.h>
#include <limits.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "harness.h"
#include "system.h"

// A call with a longer format, or more arguments, is passed on as it is.
enum { LONGEST_FORMAT = 512, MOST_FIELDS = 24 };

// A conversion that takes an argument.
typedef struct {
    int bits; // of an integer that is read with 64 instead; or 0
    bool is_unsigned;
    bool is_counted; // in scanf()'s result
} Field;

typedef struct {
    char text[2 * LONGEST_FORMAT + 1];
    size_t length;
    Field fields[MOST_FIELDS];
    int count;
} WideFormat;

static void check_number(long long number, Field field, const char *advice) {
    long long half = 1LL << (field.bits - 1);
    bool may_be_unsigned = field.is_unsigned || field.bits == CHAR_BIT;
    if (number >= -half && number < (may_be_unsigned ? 2 * half : half)) return;
    char digits[24] = "a number";
    if (number != LLONG_MIN && number != LLONG_MAX) snprintf(digits, sizeof digits, "%lld", number);
    AocCaller here = {__FILE__, __LINE__};
    checks_stop_if_asked(here);
    aoc_warn(here, "overflow: %s does not fit in the %d bits that %s", digits, field.bits, advice);
}

static const char *keep(WideFormat *wide, const char *text, size_t length) {
    memcpy(wide->text + wide->length, text, length);
    wide->length += length;
    return text + length;
}

// The length of "d", or of "[^]a]".
static size_t length_of_conversion(const char *text) {
    if (*text != '[') return *text != '\0';
    size_t length = 1 + (text[1] == '^');
    length += text[length] == ']';
    length += strcspn(text + length, "]");
    return length + (text[length] == ']');
}

static bool widen(const char *format, WideFormat *wide) {
    if (strlen(format) > LONGEST_FORMAT || strchr(format, '$')) return false;
    while (*(format = keep(wide, format, strcspn(format, "%")))) {
        size_t flags = 1 + strspn(format + 1, "*'I0123456789");
        bool is_stored = !memchr(format, '*', flags);
        format = keep(wide, format, flags);

        Field field = {0};
        size_t halvings = strspn(format, "h");
        if (halvings <= 2 && strspn(format + halvings, "diu") > 0) {
            format += halvings;
            field = (Field){32 >> halvings, *format == 'u'};
            keep(wide, "ll", 2);
        }
        format = keep(wide, format, strspn(format, "hjlLmqtz"));
        field.is_counted = *format != 'n';
        if (is_stored && *format != '%') {
            if (wide->count == MOST_FIELDS) return false;
            wide->fields[wide->count++] = field;
        }
        format = keep(wide, format, length_of_conversion(format));
    }
    return true;
}

// There is a file or a text.
typedef struct {
    FILE *file;
    const char *text;
} Source;

#pragma GCC diagnostic ignored "-Wformat-nonliteral"
static int scan_list(Source source, const char *format, va_list arguments) {
    return source.file ? vfscanf(source.file, format, arguments)
                       : vsscanf(source.text, format, arguments);
}

static int scan(Source source, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    int found = scan_list(source, format, arguments);
    va_end(arguments);
    return found;
}

#define EIGHT(of) (of)[0], (of)[1], (of)[2], (of)[3], (of)[4], (of)[5], (of)[6], (of)[7]

static int scan_checked(Source source, const char *format, va_list arguments) {
    WideFormat wide = {0};
    if (!widen(format, &wide)) return scan_list(source, format, arguments);
    void *targets[MOST_FIELDS], *given[MOST_FIELDS] = {0};
    long long numbers[MOST_FIELDS] = {0};
    for (int i = 0; i < wide.count; i++) {
        targets[i] = va_arg(arguments, void *);
        given[i] = wide.fields[i].bits ? &numbers[i] : targets[i];
    }
    int found = scan(source, wide.text, EIGHT(given), EIGHT(given + 8), EIGHT(given + 16));
    for (int i = 0, left = found; i < wide.count && left > 0; i++) {
        Field field = wide.fields[i];
        left -= field.is_counted;
        if (field.bits == 0) continue;
        check_number(numbers[i], field, "the format reads; read a long long with %lld");
        // Every processor that aoc knows has the low bytes first.
        memcpy(targets[i], &numbers[i], (size_t)field.bits / CHAR_BIT);
    }
    return found;
}

#ifndef SCAN_ONLY_ON_REQUEST // as in the fuzz target, which compares it with the C library

// The C library's headers declare the true names, and a day may have functions of those names.
#define STAND_IN(name, ...)                                                          \
    int aoc_own_##name(__VA_ARGS__) __asm__(AOC_QUOTE(__USER_LABEL_PREFIX__) #name); \
    __attribute__((weak)) int aoc_own_##name(__VA_ARGS__)

STAND_IN(atoi, const char *text) {
    long long number = strtoll(text, NULL, 10);
    check_number(number, (Field){32}, "atoi() gives; use atoll()");
    return (int)number;
}

#define SCANNER(name, source, ...)                                     \
    STAND_IN(name, __VA_ARGS__, ...) {                                 \
        va_list arguments;                                             \
        va_start(arguments, format);                                   \
        int found = scan_checked((Source){source}, format, arguments); \
        va_end(arguments);                                             \
        return found;                                                  \
    }

// glibc has a name for each standard of C.
#define SCANNERS(prefix)                                                   \
    SCANNER(prefix##scanf, .file = stdin, const char *format)              \
    SCANNER(prefix##fscanf, .file = file, FILE * file, const char *format) \
    SCANNER(prefix##sscanf, .text = text, const char *text, const char *format)

SCANNERS()
SCANNERS(__isoc99_)
SCANNERS(__isoc23_)

#if SYSTEM_HAS_WEAK_REFERENCES

// std::istream's `>>` for a long and for an int, and std::ios::setstate(), as libstdc++ names them.
__attribute__((weak)) void *stream_read_long(void *, long *) __asm__("_ZNSi10_M_extractIlEERSiRT_");
__attribute__((weak)) void *aoc_own_read_int(void *stream, int *target) __asm__("_ZNSirsERi");
__attribute__((weak)) void
stream_set_state(void *,
                 int) __asm__("_ZNSt9basic_iosIcSt11char_traitsIcEE8setstateESt12_Ios_Iostate");

// libstdc++ stores the nearest int, and makes the stream fail, so that it reads no further.
void *aoc_own_read_int(void *stream, int *target) {
    enum { FAILBIT = 4, OFFSET_OF_IOS = -3 }; // the second is a place in the table of virtuals
    const long nothing = LONG_MIN + 1;
    long number = nothing;
    stream_read_long(stream, &number);
    if (number == nothing) return stream;
    check_number(number, (Field){32}, ">> reads into an int; read a long long");
    *target = number > INT_MAX ? INT_MAX : number < INT_MIN ? INT_MIN : (int)number;
    if (*target != number)
        stream_set_state((char *)stream + (*(ptrdiff_t **)stream)[OFFSET_OF_IOS], FAILBIT);
    return stream;
}

#endif

#endif
