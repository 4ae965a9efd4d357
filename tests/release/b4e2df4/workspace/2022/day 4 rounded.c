#include <sacks.h>

int main(void) {
    long sum = sum_of(stdin);
    printf("Part 1: %ld\nPart 2: %g\n", sum, sum * 1e9);
}
