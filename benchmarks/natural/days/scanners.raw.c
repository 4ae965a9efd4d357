#include "raw.h"

enum { BEACONS = 26, SLOT_BITS = 11, SLOTS = 1 << SLOT_BITS };

typedef struct {
    int x, y, z, count;
} Shift;

typedef int Scanner[BEACONS][3];

static void rotate(const int *from, int rotation, int *to) {
    int x = from[0], y = from[1], z = from[2];
    for (int i = 0; i < rotation % 4; i++) {
        int old = x;
        x = -y;
        y = old;
    }
    if (rotation / 4 % 2) y = -y, z = -z;
    int axes[5] = {x, y, z, x, y};
    memcpy(to, axes + rotation / 8, 3 * sizeof *to);
}

static int most_shared(Scanner first, Scanner second, int rotation) {
    static Shift shifts[SLOTS];
    memset(shifts, 0, sizeof shifts);
    int most = 0, turned[3];
    for (int b = 0; b < BEACONS; b++) {
        rotate(second[b], rotation, turned);
        for (int a = 0; a < BEACONS; a++) {
            int x = first[a][0] - turned[0], y = first[a][1] - turned[1];
            int z = first[a][2] - turned[2];
            uint32_t at =
                (uint32_t)x * 0x9E3779B1U + (uint32_t)y * 0x85EBCA6BU + (uint32_t)z * 0xC2B2AE35U;
            for (at >>= 32 - SLOT_BITS; shifts[at].count; at = (at + 1) % SLOTS)
                if (shifts[at].x == x && shifts[at].y == y && shifts[at].z == z) break;
            shifts[at] = (Shift){x, y, z, shifts[at].count + 1};
            if (shifts[at].count > most) most = shifts[at].count;
        }
    }
    return most;
}

static Answer part1(Puzzle *puzzle) {
    static Scanner scanners[100];
    const char *at = puzzle->input.data;
    int beacons = 0, total = 0;
    while (next_ints(&at, scanners[beacons / BEACONS][beacons % BEACONS], 3)) beacons++;
    for (int a = 0; a < beacons / BEACONS; a++)
        for (int b = a + 1; b < beacons / BEACONS; b++)
            for (int rotation = 0; rotation < 24; rotation++)
                total += most_shared(scanners[a], scanners[b], rotation);
    return answer_int(total);
}

AOC_DAY(.part1 = part1);
