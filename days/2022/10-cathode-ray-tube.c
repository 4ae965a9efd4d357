// Both parts need only the register's value during each cycle. The screen is returned as a picture,
// whose letters `aoc` reads.
#include <aoc.h>

enum { WIDTH = 40, HEIGHT = 6, CYCLES = WIDTH * HEIGHT };

static void prepare(Puzzle *puzzle) {
    Ints during = {0};
    int64_t x = 1;
    parse_each_line(line, puzzle->input) {
        vec_push(&during, x);
        if (str_eq(line, "noop")) continue;
        vec_push(&during, x);
        int change;
        parse_as(line, "addx {}", &change);
        x += change;
    }
    if (during.len < CYCLES)
        str_reject(parse_end(puzzle->input), "the program ends after %td of %d cycles", during.len,
                   CYCLES);
    puzzle->state = during.items;
}

static Answer part1(Puzzle *puzzle) {
    int64_t *during = puzzle->state;
    return answer_int(math_sum_of(for (int cycle = 20; cycle <= CYCLES; cycle += WIDTH),
                                  cycle * during[cycle - 1]));
}

static Answer part2(Puzzle *puzzle) {
    int64_t *during = puzzle->state;
    Grid screen = grid_new(WIDTH, HEIGHT, '.');
    grid_each(p, screen)
        if (math_abs(*during++ - p.x) <= 1) grid_at(screen, p) = '#';
    return answer_picture(screen);
}

// Where the sprite can be while the two pixels from `p` on are drawn. `x` is kept if it will do.
static int place_sprite(Grid screen, Point p, int x, Random *random) {
    bool first = grid_get(screen, p, '.') == '#',
         second = grid_get(screen, point_add(p, POINT_RIGHT), '.') == '#';
    while ((abs(x - p.x) <= 1) != first || (abs(x - p.x - 1) <= 1) != second)
        x = (int)random_int(random, -1, WIDTH);
    return x;
}

// A program that draws `size` letters, or the eight that fit. Each addx sets up two pixels.
static void generate(PuzzleGenerator *generator) {
    Random random = {generator->seed};
    char word[9] = {random_char(&random, "BEFPRZ")}; // the first two pixels are always lit
    for (int i = 1; i < generator->size && i < 8; i++)
        word[i] = random_char(&random, "ABCEFGHIJKLOPRSUYZ");
    Grid screen = letters_draw(word);
    for (int cycle = 2, x = 1; cycle <= CYCLES; cycle += 2) {
        int next = place_sprite(screen, (Point){cycle % WIDTH, cycle / WIDTH}, x, &random);
        if (next == x)
            fputs("noop\nnoop\n", generator->out);
        else
            fprintf(generator->out, "addx %d\n", next - x);
        x = next;
    }
}

AOC_DAY(.prepare = prepare, .part1 = part1, .part2 = part2, .generate = generate, .sample_size = 8);
