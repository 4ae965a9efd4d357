// A Map with string keys, walked from each name to the root, as in 2019/06.
#include <aoc.h>

static Answer part1(Puzzle *puzzle) {
    Map(Str, Str) centers = {0};
    parse_each_line(line, puzzle->input) {
        Str center, moon;
        parse_as(line, "{}){}", &center, &moon);
        map_put(&centers, moon, center);
    }
    int64_t orbits = 0;
    map_each(entry, &centers)
        for (Str *center = &entry->value; center; center = map_find(&centers, *center)) orbits++;
    return answer_int(orbits);
}

static void generate(PuzzleGenerator *generator) {
    Random random = {generator->seed};
    Names names = {0};
    while (names.len <= generator->size) {
        char name[8] = "";
        for (int64_t i = random_int(&random, 3, 7); i-- > 0;)
            name[i] = random_char(&random, "BCDFGHJKLMNPQRSTVWXYZ123456789");
        names_id(&names, name);
    }
    for (int i = 1; i <= generator->size; i++)
        fprintf(generator->out, "%s)%s\n",
                names.items[random_int(&random, math_max(0, i - 12), i - 1)].data,
                names.items[i].data);
}

AOC_DAY(.part1 = part1, .generate = generate, .sample_size = 1500);
