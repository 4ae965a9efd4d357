// A Search over a struct of 30 bytes.
#include <aoc.h>

#include "burrow.h"

static Answer part1(Puzzle *puzzle) {
    Burrow start;
    memcpy(start.cells, puzzle->input.data, CELLS);
    Search(Burrow) search = {0};
    search_start(&search, start);
    search_each(here, &search) {
        if (memcmp(here.cells + CELLS - 4, "ABCD", 4) == 0) return answer_int(search.cost);
        for (int from = 0; from < CELLS; from++)
            for (int direction = 0; here.cells[from] >= 'A' && direction < 4; direction++) {
                int to = free_neighbor(&here, from, direction);
                if (to < 0) continue;
                Burrow next = here;
                next.cells[to] = here.cells[from];
                next.cells[from] = '.';
                search_step_by(&search, ENERGY[here.cells[from] - 'A'], next);
            }
    }
    return answer_unsolved();
}

static void generate(PuzzleGenerator *generator) {
    Random random = {generator->seed};
    Vec(char) top = {0};
    vec_append(&top, "ABCD..", WIDTH);
    random_shuffle(&random, &top);
    fprintf(generator->out, "%.*s.##.##......##.##.......\n", WIDTH, top.items);
}

AOC_DAY(.part1 = part1, .generate = generate);
