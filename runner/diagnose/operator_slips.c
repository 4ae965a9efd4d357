#include "diagnose/operator_slips.h"

#define BEFORE_AN_EXPRESSION "( [ , = += *= return"

// A hash may have `h * 2 ^ c` or `1 ^ bit`, but hardly a small number alone before the ^.
static bool is_power(const Str *token) {
    return token_is(token, "^") && token_is(token - 1, "2 3 5 10") &&
           token_is(token - 2, BEFORE_AN_EXPRESSION);
}

// A view may look at the byte before its `data`, but there is nothing before `items`.
static bool counts_from_the_end(const Str *token) {
    return tokens_start(token, "[ - 1 ]") && token_is(token - 1, "items") &&
           token_is(token - 2, ". ->");
}

// In (-n % m + m) % m the sign is put right, so the remainder must end its expression.
static bool is_negative_remainder(const Str *token) {
    return token_is(token, "%") && token_is_name(token - 1) && token_is(token - 2, "-") &&
           token_is(token - 3, BEFORE_AN_EXPRESSION) && token[1].len > 0 &&
           token_is(token + 2, "; , ]");
}

const char *operator_slip(const Str *token) {
    if (is_power(token))
        return "^ is the exclusive or, not a power: multiply in a loop, or write 1LL << n for a "
               "power of 2";
    if (counts_from_the_end(token))
        return "[-1] lies before the first item: for the last, write vec_last(&v)";
    if (is_negative_remainder(token))
        return "the remainder of a negative number is negative in C: write math_mod(-n, m)";
    return NULL;
}
