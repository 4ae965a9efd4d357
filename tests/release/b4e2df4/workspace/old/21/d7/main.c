#include <sacks.h>

void print_words(char **words);

int main(int argc, char **argv) {
    long sum = sum_in(argv[1]);
    if (*argv[2] == '1') printf("Part 1: %ld\n", sum + argc);
    if (*argv[2] == '2') print_words(argv + 3);
}
