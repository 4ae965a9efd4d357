// A pattern with a word and a number for each line, as in 2021/02.
#include <aoc.h>

static Answer part1(Puzzle *puzzle) {
    int64_t forward = 0, depth = 0, aim = 0;
    parse_each_line(line, puzzle->input) {
        Str command;
        int amount;
        parse_as(line, "{} {}", &command, &amount);
        if (str_eq(command, "forward")) {
            forward += amount;
            depth += aim * amount;
        } else {
            aim += str_eq(command, "down") ? amount : -amount;
        }
    }
    return answer_int(forward * depth);
}

static void generate(PuzzleGenerator *generator) {
    Random random = {generator->seed};
    const char *commands[] = {"forward", "forward", "down", "down", "up"};
    for (int i = 0; i < generator->size; i++) {
        const char *command = commands[random_int(&random, 0, 4)];
        fprintf(generator->out, "%s %d\n", command, (int)random_int(&random, 1, 19));
    }
}

AOC_DAY(.part1 = part1, .generate = generate, .sample_size = 20000);
