// An old solution with its own main().
#include <stdio.h>

int main(void) {
    long total = 0, count = 0;
    for (long weight; scanf("%ld", &weight) == 1; count++) total += weight;
    printf("Part 1: %ld.\nPart 2: %ld.\n", total, count);
    return 0;
}
