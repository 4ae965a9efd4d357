#include <math.h>
#include <sacks.h>

int main(void) {
    long root = lround(sqrt(sum_in("my input.txt")));
    printf("Part 2: %ld\n", root * sum_in("unit.txt") * sum_in("the rate.txt"));
}
