// The work that is timed, once with the toolkit and once with the C++ standard library.
#pragma once

#include <stddef.h>
#include <stdint.h>

typedef struct {
    ptrdiff_t count;
    const int64_t *numbers;  // random, below 2^40
    const int64_t *shuffled; // the same in another order
    const char *text; // `count` integers of 1 to 9 digits, some negative, each before a space
    ptrdiff_t text_len;
    int side; // of a square with about `count` cells
} Material;

// Returns a checksum, on which the two sides must agree. Neither frees anything at the end.
typedef uint64_t Work(const Material *material);

// The name of each kind of work, and its operations for each item.
#define EACH_WORK(X)                                                                              \
    X(map_random, 3) /* add each number, look each up in another order, and miss as many */       \
    X(map_grid, 5)   /* add each cell of a square row by row, then look up its four neighbours */ \
    X(map_flood, 4)  /* spread over the square from its centre, with a set of cells seen */       \
    X(map_words, 1)  /* count the words of the text */                                            \
    X(deque, 4)      /* fill, send each item once round, and drain */                             \
    X(heap, 2)       /* fill and drain */                                                         \
    X(sort, 1)       /* sort the numbers */                                                       \
    X(sort_with, 1)  /* the same by a comparison */                                               \
    X(integers, 1)   /* read the text into a vector */

#ifdef __cplusplus
extern "C" {
#endif

#define DECLARE(name, operations) Work ours_##name, theirs_##name;
EACH_WORK(DECLARE)

#ifdef __cplusplus
}
#endif

// Depends on the order of the values.
static inline uint64_t fold(uint64_t sum, int64_t value) { return sum * 3 + (uint64_t)value; }
