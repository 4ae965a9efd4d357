// What the raw variants share. They use nothing of the toolkit but the day interface.
#pragma once

#include <aoc/day.h>
#include <stdlib.h>
#include <string.h>

// Reads the next integer from `*at` on, and says whether there was one.
static inline bool next_int(const char **at, int *number) {
    const char *next = *at;
    while (*next && (*next < '0' || *next > '9')) next++;
    if (!*next) return false;
    int sign = next > *at && next[-1] == '-' ? -1 : 1, value = 0;
    for (; *next >= '0' && *next <= '9'; next++) value = value * 10 + *next - '0';
    *number = sign * value;
    *at = next;
    return true;
}

static inline bool next_ints(const char **at, int *numbers, int count) {
    for (int i = 0; i < count; i++)
        if (!next_int(at, &numbers[i])) return false;
    return true;
}

static inline int line_length(const char *line) { return (int)(strchr(line, '\n') - line); }

// A binary heap of numbers, with the least on top.

static inline void push_number(uint64_t *heap, int *len, uint64_t number) {
    int at = (*len)++;
    for (; at > 0 && number < heap[(at - 1) / 2]; at = (at - 1) / 2) heap[at] = heap[(at - 1) / 2];
    heap[at] = number;
}

static inline uint64_t pop_number(uint64_t *heap, int *len) {
    uint64_t top = heap[0], last = heap[--*len];
    int at = 0;
    for (int child = 1; child < *len; at = child, child = 2 * at + 1) {
        child += heap[child + 1] < heap[child];
        if (last <= heap[child]) break;
        heap[at] = heap[child];
    }
    heap[at] = last;
    return top;
}
