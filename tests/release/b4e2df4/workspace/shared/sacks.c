#include "sacks.h"

long sum_of(FILE *file) {
    long sum = 0;
    for (long weight; fscanf(file, "%ld", &weight) == 1;) sum += weight;
    return sum;
}

long sum_in(const char *path) { return sum_of(fopen(path, "r")); }
