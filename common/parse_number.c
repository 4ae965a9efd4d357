#include "parse_number.h"

// Kinds come in pairs, signed and then unsigned, of 8, 16, 32 and 64 bits.
static int bits_of(AocTargetKind kind) { return 8 << kind / 2; }
static bool is_signed(AocTargetKind kind) { return kind % 2 == 0; }

// The number in two's complement.
AOC_INLINE uint64_t fitted(Number number, AocTargetKind kind) {
    uint64_t most = UINT64_MAX >> (64 - bits_of(kind) + is_signed(kind));
    most = is_signed(kind) ? most + number.negative : number.negative ? 0 : most;
    if (number.huge || number.magnitude > most)
        str_reject(number.text, "%.*s%s does not fit in %s %d-bit integer",
                   STR_ARG(str_slice(number.text, 0, 30)), number.text.len > 30 ? "..." : "",
                   is_signed(kind) ? "a signed" : "an unsigned", bits_of(kind));
    return (number.magnitude ^ -(uint64_t)number.negative) + number.negative;
}

void number_store(Number number, AocTargetKind kind, void *variable) {
    uint64_t value = fitted(number, kind);
    switch (bits_of(kind)) {
    case 8: *(uint8_t *)variable = (uint8_t)value; break;
    case 16: *(uint16_t *)variable = (uint16_t)value; break;
    case 32: memcpy(variable, &(uint32_t){(uint32_t)value}, 4); break;
    default: memcpy(variable, &value, 8);
    }
}

// Removes the next number from `*rest`, with all that precedes it, if there is one.
AOC_INLINE bool next_number(Str *rest, bool signs, Number *number) {
    ptrdiff_t at = 0;
    while (at < rest->len && !is_digit(rest->data[at])) at++;
    if (at == rest->len) return false;

    const char *digits = rest->data + at, *end = rest->data + rest->len;
    *number = number_read(digits - (signs && at > 0 && digits[-1] == '-'), digits, end);
    rest->data = number->text.data + number->text.len;
    rest->len = end - rest->data;
    return true;
}

Ints aoc_parse_ints(Str text, bool signs) {
    Ints all = {0};
    for (Number number; next_number(&text, signs, &number);)
        vec_push(&all, (int64_t)fitted(number, AOC_TO_INT64));
    return all;
}

bool aoc_parse_next(Str *rest, bool signs, const AocTargets *targets) {
    for (ptrdiff_t i = 0; i < targets->count; i++) {
        AocTargetKind kind = target_kind(targets, i);
        if (kind > AOC_TO_UINT64)
            aoc_misuse(targets->caller, "variable %td is not an integer", i + 1);
        Number number;
        if (next_number(rest, signs, &number))
            number_store(number, kind, targets->pointers[i]);
        else if (i == 0)
            return false;
        else
            str_reject(*rest, "expected %td integers, but found only %td", targets->count, i);
    }
    return true;
}
