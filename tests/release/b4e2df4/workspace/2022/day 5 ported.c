#include <sacks.h>

int main(void) {
    long sum = sum_of(stdin);
    printf("%ld %ld\n", sum, 2 * sum);
}
