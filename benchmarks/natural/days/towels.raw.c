#include "raw.h"

static AocStr towels[1000];
static int towel_count;
static int64_t known[100]; // by the length that is left of the design, or -1

static int64_t ways(const char *design, ptrdiff_t len) {
    if (known[len] >= 0) return known[len];
    int64_t count = len == 0;
    for (const AocStr *towel = towels; towel < towels + towel_count; towel++)
        if (towel->len <= len && *design == *towel->data &&
            memcmp(design, towel->data, (size_t)towel->len) == 0)
            count += ways(design + towel->len, len - towel->len);
    return known[len] = count;
}

static Answer part1(Puzzle *puzzle) {
    const char *at = puzzle->input.data;
    do {
        towels[towel_count] = (AocStr){at, (ptrdiff_t)strcspn(at, ",\n")};
        at += towels[towel_count++].len + 2;
    } while (at[-2] == ',');
    int64_t total = 0;
    for (; *at; at += line_length(at) + 1) {
        memset(known, -1, sizeof known);
        total += ways(at, line_length(at));
    }
    return answer_int(total);
}

AOC_DAY(.part1 = part1);
