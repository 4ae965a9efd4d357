#include <sacks.h>

int main(void) { printf("best 1 so far\nbest %ld of 9\n3 say north-east\n", sum_of(stdin)); }
