#include <stdio.h>

long sum_of(FILE *file);
long sum_in(const char *path);
