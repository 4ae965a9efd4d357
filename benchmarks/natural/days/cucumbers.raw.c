#include "raw.h"

static char cells[200][200], next[200][200];

static int move_herd(int width, int height, char herd) {
    memcpy(next, cells, (size_t)height * sizeof *cells);
    int dx = herd == '>', dy = herd == 'v', moves = 0;
    for (int y = 0; y < height; y++)
        for (int x = 0; x < width; x++) {
            if (cells[y][x] != herd) continue;
            int to_x = x + dx == width ? 0 : x + dx, to_y = y + dy == height ? 0 : y + dy;
            if (cells[to_y][to_x] != '.') continue;
            next[y][x] = '.';
            next[to_y][to_x] = herd;
            moves++;
        }
    memcpy(cells, next, (size_t)height * sizeof *cells);
    return moves;
}

static Answer part1(Puzzle *puzzle) {
    int width = line_length(puzzle->input.data), height = 0, moves = 0;
    for (const char *row = puzzle->input.data; *row; row += width + 1)
        memcpy(cells[height++], row, (size_t)width);
    for (int step = 0; step < 50; step++) {
        moves += move_herd(width, height, '>');
        moves += move_herd(width, height, 'v');
    }
    return answer_int(moves);
}

AOC_DAY(.part1 = part1);
