// A Deque that is turned round and round, as in 2018/09.
#include <aoc.h>

static Answer part1(Puzzle *puzzle) {
    int players, last;
    parse_as(puzzle->input, "{1..} players, up to marble {}", &players, &last);
    Ints scores = {0};
    vec_resize(&scores, players);
    Deque(int) circle = {0};
    deque_push_back(&circle, 0);
    for (int marble = 1; marble <= last; marble++) {
        if (marble % 23 == 0) {
            for (int i = 0; i < 7; i++) deque_push_front(&circle, deque_pop_back(&circle));
            vec_at(&scores, marble % players) += marble + deque_pop_back(&circle);
            deque_push_back(&circle, deque_pop_front(&circle));
        } else {
            deque_push_back(&circle, deque_pop_front(&circle));
            deque_push_back(&circle, marble);
        }
    }
    return answer_int(vec_max(&scores));
}

static void generate(PuzzleGenerator *generator) {
    Random random = {generator->seed};
    fprintf(generator->out, "%d players, up to marble %d\n", (int)random_int(&random, 400, 499),
            generator->size);
}

AOC_DAY(.part1 = part1, .generate = generate, .sample_size = 1000000);
