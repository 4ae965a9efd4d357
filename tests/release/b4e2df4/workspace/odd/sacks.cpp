#include <cstdio>
#include <vector>

static_assert(__cplusplus == 201402, "std");

int main() {
    std::vector<long> sacks;
    for (long weight; std::scanf("%ld", &weight) == 1;) sacks.push_back(weight);
    std::printf("part two = %ld\nPart 1: %ld\n", sacks.back(), sacks.front());
}
