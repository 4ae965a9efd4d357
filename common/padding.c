#include "aoc/internal/padding.h"

#include <float.h>

#include "aoc/base.h"

typedef struct {
    const void *minus_one, *minus_zero;
    size_t size; // without padding, of which x86's long double has some
} RealType;

static const RealType real_types[] = {
    {&(const long double){-1}, &(const long double){-0.0L},
     LDBL_MANT_DIG == 64 ? 10 : sizeof(long double)},
    {&(const double){-1}, &(const double){-0.0}, sizeof(double)},
    {&(const float){-1}, &(const float){-0.0F}, sizeof(float)},
};

// The type of the real that starts at `ones`, or NULL.
static const RealType *real_at(const uint8_t *ones, size_t left) {
    if (*ones != 0) return NULL; // the lowest byte of -1.0 is zero
#pragma GCC unroll 3
    for (const RealType *type = real_types; type < real_types + AOC_COUNT(real_types); type++)
        if (type->size <= left && memcmp(ones, type->minus_one, type->size) == 0) return type;
    return NULL;
}

void aoc_tidy_key_with_reals(void *key, const void *ones, size_t size, bool masked) {
    uint8_t *bytes = key;
    const uint8_t *fields = ones;
    for (size_t at = 0; at < size;) {
        const RealType *real = real_at(fields + at, size - at);
        if (real && memcmp(bytes + at, real->minus_zero, real->size) == 0)
            memset(bytes + at, 0, real->size);
        if (!real && masked) bytes[at] &= fields[at];
        at += real ? real->size : 1;
    }
}
