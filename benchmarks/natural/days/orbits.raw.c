#include "raw.h"

enum { SLOTS = 1 << 13 };

typedef struct {
    AocStr moon, center;
} Orbit;

static Orbit slots[SLOTS];

static Orbit *slot_of(AocStr moon) {
    uint32_t hash = 2166136261U; // FNV-1a
    for (ptrdiff_t i = 0; i < moon.len; i++) hash = (hash ^ (uint8_t)moon.data[i]) * 16777619U;
    for (;; hash++) {
        Orbit *slot = &slots[hash % SLOTS];
        if (!slot->moon.data) return slot;
        if (slot->moon.len == moon.len && memcmp(slot->moon.data, moon.data, (size_t)moon.len) == 0)
            return slot;
    }
}

static Answer part1(Puzzle *puzzle) {
    static Orbit *added[SLOTS];
    int count = 0;
    for (const char *at = puzzle->input.data; *at; at += line_length(at) + 1) {
        const char *moon = strchr(at, ')') + 1;
        Orbit orbit = {{moon, line_length(moon)}, {at, moon - 1 - at}};
        added[count] = slot_of(orbit.moon);
        *added[count++] = orbit;
    }
    int64_t orbits = 0;
    for (int i = 0; i < count; i++)
        for (Orbit *orbit = added[i]; orbit->moon.data; orbit = slot_of(orbit->center)) orbits++;
    return answer_int(orbits);
}

AOC_DAY(.part1 = part1);
