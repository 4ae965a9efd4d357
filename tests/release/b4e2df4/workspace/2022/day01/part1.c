#include <sacks.h>

_Static_assert(__STDC_VERSION__ == 201112, "std");

int main(void) { printf("%ld\n", sum_in("../data/22-01.txt") + BONUS); }
