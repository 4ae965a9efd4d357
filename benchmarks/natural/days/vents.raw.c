#include "raw.h"

enum { SIDE = 1000 };

static uint16_t vents[SIDE][SIDE];

static Answer part1(Puzzle *puzzle) {
    const char *at = puzzle->input.data;
    for (int n[4]; next_ints(&at, n, 4);) {
        int dx = (n[2] > n[0]) - (n[2] < n[0]), dy = (n[3] > n[1]) - (n[3] < n[1]);
        for (int x = n[0], y = n[1]; x != n[2] || y != n[3]; x += dx, y += dy) vents[y][x]++;
        vents[n[3]][n[2]]++;
    }
    int crossings = 0;
    for (int y = 0; y < SIDE; y++)
        for (int x = 0; x < SIDE; x++) crossings += vents[y][x] > 1;
    return answer_int(crossings);
}

AOC_DAY(.part1 = part1);
