// A new string from str_format for each step of a path.
#include <aoc.h>

#include "vault.h"

typedef struct {
    Point at;
    Str path;
} Walk;

static Answer part1(Puzzle *puzzle) {
    Box rooms = box_of((Point){0, 0}, (Point){SIDE - 1, SIDE - 1});
    Deque(Walk) todo = {0};
    parse_each_line(passcode, puzzle->input) deque_push_back(&todo, (Walk){{0, 0}, passcode});
    int64_t total = 0;
    for (int visits = 0; todo.len > 0 && visits < VISITS; visits++) {
        Walk walk = deque_pop_front(&todo);
        total += walk.path.len;
        for (int door = 0; door < 4; door++) {
            Point next = point_add(walk.at, POINT_STEPS4[door]);
            if (!is_open(walk.path, door) || !box_contains(rooms, next)) continue;
            Str path = str_format("%.*s%c", STR_ARG(walk.path), "URDL"[door]);
            deque_push_back(&todo, (Walk){next, path});
        }
    }
    return answer_int(total);
}

static void generate(PuzzleGenerator *generator) {
    Random random = {generator->seed};
    for (int i = 0; i < generator->size; i++) {
        for (int letter = 0; letter < 24; letter++)
            fputc(random_char(&random, "abcdefghijklmnopqrstuvwxyz"), generator->out);
        fputc('\n', generator->out);
    }
}

AOC_DAY(.part1 = part1, .generate = generate, .sample_size = 20);
