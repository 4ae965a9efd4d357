// A new Map of some 700 scattered keys in each turn of a loop, as in 2021/19.
#include <aoc.h>

// The most beacons that one shift lays on each other, with the second scanner turned.
static int most_shared(const AocPoints3 *first, const AocPoints3 *second, int rotation) {
    Map(Point3, int) shifts = {0};
    int most = 0;
    vec_each(b, second) {
        Point3 turned = point3_rotate(*b, rotation);
        vec_each(a, first) most = math_max(most, ++map_at(&shifts, point3_sub(*a, turned)));
    }
    return most;
}

static Answer part1(Puzzle *puzzle) {
    Vec(AocPoints3) scanners = {0};
    parse_each_block(block, puzzle->input) vec_push(&scanners, point3_parse_all(block));
    int total = 0;
    math_each_combination(pair, scanners.len, 2)
        for (int rotation = 0; rotation < POINT3_ROTATIONS; rotation++)
            total += most_shared(&scanners.items[pair[0]], &scanners.items[pair[1]], rotation);
    return answer_int(total);
}

// Each scanner sees 26 beacons, and shares 12 with the one before it.
static void generate(PuzzleGenerator *generator) {
    Random random = {generator->seed};
    Vec(int) numbers = {0};
    for (int i = 0; i < 3 * (14 * generator->size + 12); i++)
        vec_push(&numbers, random_int(&random, -900, 900));
    for (int scanner = 0; scanner < generator->size; scanner++) {
        for (ptrdiff_t i = 0; i < 26; i++) {
            const int *at = &vec_at(&numbers, 3 * (14L * scanner + i));
            Point3 p = point3_rotate((Point3){at[0] + scanner, at[1], at[2]}, scanner);
            fprintf(generator->out, "%d,%d,%d\n", p.x, p.y, p.z);
        }
        fputc('\n', generator->out);
    }
}

AOC_DAY(.part1 = part1, .generate = generate, .sample_size = 12);
