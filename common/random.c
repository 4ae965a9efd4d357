#include "aoc/random.h"

#include <string.h>

#include "swap.h"

char aoc_random_char(Random *random, const char *choices, AocCaller caller) {
    return choices[aoc_random_int(random, 0, (int64_t)strlen(choices) - 1, caller)];
}

void aoc_random_shuffle(Random *random, void *items, ptrdiff_t len, size_t size) {
    for (ptrdiff_t last = len - 1; last > 0; last--)
        swap_items(items, last, random_int(random, 0, last), size);
}
