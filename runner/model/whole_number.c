#include "model/whole_number.h"

#include <ctype.h>
#include <strings.h>

// From 2^53 on, a double no longer holds every integer.
#define FIRST_INEXACT "9007199254740992"

// Some answers are hexadecimal hashes of this length or more, and one may read 18e47012.
enum { SHORTEST_HASH = 8 };

typedef struct {
    bool is_negative;
    bool is_floating; // it has a point or an exponent
    Str digits;       // those on both sides of the point
    int64_t point;    // how many of them stand before the point, once the exponent is applied
} Decimal;

static Str take_digits(Str *rest) {
    ptrdiff_t count = 0;
    while (count < rest->len && isdigit((unsigned char)rest->data[count])) count++;
    Str digits = str_slice(*rest, 0, count);
    *rest = str_slice(*rest, count, rest->len);
    return digits;
}

// Returns whether the sign is a minus.
static bool take_sign(Str *rest) { return !str_skip(rest, "+") && str_skip(rest, "-"); }

static bool take_exponent(Str *rest, int64_t *exponent) {
    bool is_negative = take_sign(rest);
    Str digits = take_digits(rest);
    if (digits.len > 4 || !str_to_int(digits, exponent)) return false;
    if (is_negative) *exponent = -*exponent;
    return true;
}

static bool parse_decimal(Str rest, Decimal *decimal) {
    bool is_negative = take_sign(&rest);
    Str whole = take_digits(&rest);
    bool has_point = str_skip(&rest, ".");
    Str fraction = take_digits(&rest);
    bool has_exponent = str_skip(&rest, "e") || str_skip(&rest, "E");
    int64_t exponent = 0;
    if ((has_exponent && !take_exponent(&rest, &exponent)) || rest.len > 0) return false;
    *decimal =
        (Decimal){is_negative, has_point || has_exponent,
                  str_format("%.*s%.*s", STR_ARG(whole), STR_ARG(fraction)), whole.len + exponent};
    return decimal->digits.len > 0;
}

static bool may_be_hash(Str answer) {
    for (ptrdiff_t i = 0; i < answer.len; i++)
        if (!isxdigit((unsigned char)answer.data[i])) return false;
    return answer.len >= SHORTEST_HASH;
}

static bool is_not_finite(Str answer) {
    take_sign(&answer);
    const char *word = str_cstr(str_slice(answer, 0, 16));
    return !strcasecmp(word, "nan") || !strcasecmp(word, "inf") || !strcasecmp(word, "infinity");
}

static Str without_leading_zeros(Str digits) {
    while (str_skip(&digits, "0")) continue;
    return digits;
}

static const char *fault_of(const Decimal *decimal, Str whole) {
    const Str limit = str_of(FIRST_INEXACT);
    if (decimal->point > decimal->digits.len && whole.len > 0)
        return "its last digits are missing, and may have been rounded away";
    if (without_leading_zeros(str_slice(decimal->digits, decimal->point, decimal->digits.len)).len)
        return "it is not a whole number";
    bool is_large = whole.len == limit.len ? str_compare(whole, limit) >= 0 : whole.len > limit.len;
    return decimal->is_floating && is_large ? "a floating-point number of that size is not exact"
                                            : NULL;
}

WholeNumber whole_number_read(Str answer) {
    if (is_not_finite(answer)) return (WholeNumber){answer, "it is not a finite number"};
    Decimal decimal;
    if (may_be_hash(answer) || !parse_decimal(answer, &decimal)) return (WholeNumber){answer};
    if (!decimal.is_floating && !str_starts(answer, "+") && !str_eq(answer, "-0"))
        return (WholeNumber){answer};

    Str whole = without_leading_zeros(str_slice(decimal.digits, 0, decimal.point));
    const char *fault = fault_of(&decimal, whole);
    if (fault) return (WholeNumber){answer, fault};
    if (whole.len == 0) return (WholeNumber){str_of("0")};
    return (WholeNumber){str_format("%s%.*s", decimal.is_negative ? "-" : "", STR_ARG(whole))};
}
