#include "raw.h"

// A cell is known by its offset in the input, where a newline stands at the end of each row.
static Answer part1(Puzzle *puzzle) {
    static uint64_t heap[1 << 16];
    static int best[512 * 512]; // one more than the cost
    const char *cave = puzzle->input.data;
    int size = (int)puzzle->input.len, row = line_length(cave) + 1, len = 0;
    best[0] = 1;
    push_number(heap, &len, UINT64_C(1) << 32);
    while (len > 0) {
        uint64_t top = pop_number(heap, &len);
        int cost = (int)(top >> 32), here = (int)(top & UINT32_MAX);
        if (cost > best[here]) continue;
        if (here == size - 2) return answer_int(cost - 1);
        int neighbors[] = {here - row, here + 1, here + row, here - 1};
        for (int i = 0; i < 4; i++) {
            int next = neighbors[i];
            if (next < 0 || next >= size || cave[next] == '\n') continue;
            int total = cost + cave[next] - '0';
            if (best[next] && best[next] <= total) continue;
            best[next] = total;
            push_number(heap, &len, (uint64_t)total << 32 | (uint64_t)next);
        }
    }
    return answer_unsolved();
}

AOC_DAY(.part1 = part1);
