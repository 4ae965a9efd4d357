#include "vault.h"
#include "raw.h"

typedef struct {
    int x, y;
    AocStr path;
} Walk;

static Answer part1(Puzzle *puzzle) {
    static Walk todo[4 * VISITS + 100];
    static char texts[4 << 20];
    static const int dx[] = {0, 1, 0, -1}, dy[] = {-1, 0, 1, 0};
    char *room = texts;
    int count = 0;
    for (const char *at = puzzle->input.data; *at; at += line_length(at) + 1)
        todo[count++] = (Walk){0, 0, {at, line_length(at)}};
    int64_t total = 0;
    for (int visits = 0; visits < count && visits < VISITS; visits++) {
        Walk walk = todo[visits];
        total += walk.path.len;
        for (int door = 0; door < 4; door++) {
            int x = walk.x + dx[door], y = walk.y + dy[door];
            if (!is_open(walk.path, door) || x < 0 || x >= SIDE || y < 0 || y >= SIDE) continue;
            memcpy(room, walk.path.data, (size_t)walk.path.len);
            room[walk.path.len] = "URDL"[door];
            todo[count++] = (Walk){x, y, {room, walk.path.len + 1}};
            room += walk.path.len + 1;
        }
    }
    return answer_int(total);
}

AOC_DAY(.part1 = part1);
