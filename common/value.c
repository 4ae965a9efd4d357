// The calls that take a mix of numbers, characters and strings.
#include "aoc/sort.h"
#include "aoc/strbuf.h"
#include "scratch.h"

AocValue aoc_value_str(Str value, const char *spelling) {
    return (AocValue){AOC_VALUE_STR, spelling, .text = value};
}

AocValue aoc_value_chars(const char *value, const char *spelling) {
    return (AocValue){AOC_VALUE_C_STRING, spelling, .text = str_of(value)};
}

AocValue aoc_value_char(char value, const char *spelling) {
    return (AocValue){AOC_VALUE_CHAR, spelling, .number = aoc_number(value)};
}

AocValue aoc_value_int(int value, const char *spelling) {
    return (AocValue){AOC_VALUE_INT, spelling, .number = aoc_number(value)};
}

AocValue aoc_value_signed(__int128_t value, const char *spelling) {
    return (AocValue){AOC_VALUE_NUMBER, spelling, .number = aoc_number(value)};
}

AocValue aoc_value_unsigned(__uint128_t value, const char *spelling) {
    return (AocValue){AOC_VALUE_UNSIGNED, spelling, .number = aoc_number(value)};
}

AocValue aoc_value_real(long double value, const char *spelling) {
    return (AocValue){AOC_VALUE_NUMBER, spelling, .number = aoc_number(value)};
}

static bool is_text(const AocValue *value) { return value->kind <= AOC_VALUE_C_STRING; }

// Without the parentheses around it.
static Str bare(const char *spelling) {
    Str text = str_of(spelling);
    while (str_starts(text, '(') && str_ends(text, ')'))
        text = str_trim(str_slice(text, 1, text.len - 1));
    return text;
}

// To C, 'a' is an int like any other, so only its spelling tells that it is a character.
static bool is_character(const AocValue *value, AocCaller caller) {
    if (value->kind != AOC_VALUE_INT) return value->kind == AOC_VALUE_CHAR;
    Str text = bare(value->spelling);
    bool starts = str_starts(text, '\''), ends = str_ends(text, '\'');
    if (starts && ends && (text.len == 3 || (text.data[1] == '\\' && text.len <= 6))) return true;
    if ((starts || ends) && !str_contains(text, "- '") && !str_contains(text, "-'"))
        aoc_warn(caller,
                 "%.*s is written as a number: cast it to char, or to long if that is meant",
                 STR_ARG(str_slice(text, 0, 60)));
    return false;
}

Str aoc_str_concat(const AocValue *values, ptrdiff_t count, AocCaller caller) {
    StrBuf text = {0};
    for (const AocValue *value = values; value < values + count; value++) {
        if (is_text(value))
            strbuf_add(&text, value->text);
        else if (is_character(value, caller))
            strbuf_put(&text, (char)value->number.bits);
        else
            strbuf_add(&text, aoc_number_digits(value->number).text);
    }
    return strbuf_str(&text);
}

void aoc_sort_keep(AocValue *kept, const AocValue *keys, ptrdiff_t count, AocCaller caller) {
    for (ptrdiff_t i = 0; i < count; i++) {
        kept[i] = keys[i];
        // It may lie in a struct that was returned, and so be gone by the time it is compared.
        if (keys[i].kind == AOC_VALUE_C_STRING && keys[i].text.data)
            kept[i].text.data = memcpy(aoc_scratch_new(keys[i].text.len, 1), keys[i].text.data,
                                       (size_t)keys[i].text.len);
        if (keys[i].kind == AOC_VALUE_UNSIGNED && *keys[i].spelling == '-' && !keys[i].number.bits)
            aoc_warn(caller, AOC_NEGATED_ZERO);
    }
}

// The two are of one type.
static int compare(const AocValue *a, const AocValue *b) {
    if (is_text(a)) return str_compare(a->text, b->text);
    const AocNumber *x = &a->number, *y = &b->number;
    if (x->is_real) return (x->real > y->real) - (x->real < y->real);
    if (x->is_negative != y->is_negative) return y->is_negative - x->is_negative;
    return (x->bits > y->bits) - (x->bits < y->bits);
}

static bool is_before(const AocValue *a, const AocValue *b, ptrdiff_t count) {
    int order = 0;
    for (ptrdiff_t i = 0; i < count && !order; i++) order = compare(a + i, b + i);
    return order < 0;
}

void aoc_sort_keyed(AocValue *keys, ptrdiff_t count, void *items, ptrdiff_t len, size_t size) {
    Vec(ptrdiff_t) order = {0};
    SCRATCH_ITEMS(&order, len);
    vec_collect(&order, for (ptrdiff_t i = 0; i < len; i++), i);
    vec_sort_with(a, b, &order, is_before(keys + *a * count, keys + *b * count, count));
    SCRATCH(char, old, len *(ptrdiff_t)size);
    if (len > 0) memcpy(old, items, (size_t)len * size);
    for (size_t i = 0; i < (size_t)len; i++)
        memcpy((char *)items + i * size, old + (size_t)order.items[i] * size, size);
    for (ptrdiff_t i = 0; i < len * count; i++)
        if (keys[i].kind == AOC_VALUE_C_STRING) aoc_scratch_free((char *)keys[i].text.data);
    aoc_arena_return(keys, (size_t)(len * count) * sizeof *keys);
}

void aoc_sort_texts(void *items, ptrdiff_t len, size_t size) {
    AocValue *keys = arena_alloc_raw(len, sizeof *keys, _Alignof(AocValue));
    for (ptrdiff_t i = 0; i < len; i++)
        keys[i] = aoc_value_str(
            size == sizeof(Str) ? ((Str *)items)[i] : str_of(((const char **)items)[i]), "");
    aoc_sort_keyed(keys, 1, items, len, size);
}
