// A packet is JSON, and a number compares with a list as a list of one. Part 2 needs no sorting: a
// divider's place is one more than the number of packets that belong before it.
#include <aoc.h>
#include <aoc/json.h>

typedef Vec(Json) Packets;

static void prepare(Puzzle *puzzle) {
    Packets *packets = puzzle->state = arena_new(Packets, 1);
    parse_each_block(pair, puzzle->input) {
        parse_each_line(line, pair) {
            parse_as(line, "{][0-9, }", &line);
            vec_push(packets, json_parse(line));
        }
        if (parse_lines(pair).len != 2) str_reject(pair, "expected a pair of packets");
    }
}

// Negative if `a` belongs before `b`, and positive if it belongs after.
static int compare(Json a, Json b) {
    if (a.kind == JSON_NUMBER && b.kind == JSON_NUMBER) return math_sign(json_int(a) - json_int(b));
    if (a.kind == JSON_NUMBER) return compare((Json){JSON_LIST, &a, 1}, b);
    if (b.kind == JSON_NUMBER) return compare(a, (Json){JSON_LIST, &b, 1});
    int order = 0;
    for (int i = 0; !order && i < a.len && i < b.len; i++) order = compare(a.items[i], b.items[i]);
    return order ? order : math_sign(a.len - b.len);
}

static Answer part1(Puzzle *puzzle) {
    Packets *packets = puzzle->state;
    int64_t sum = 0;
    for (ptrdiff_t i = 0; i < packets->len; i += 2)
        if (compare(packets->items[i], packets->items[i + 1]) < 0) sum += i / 2 + 1;
    return answer_int(sum);
}

static int64_t count_before(const Packets *packets, Json divider) {
    return math_count_of(vec_each(packet, packets), compare(*packet, divider) < 0);
}

static Answer part2(Puzzle *puzzle) {
    return answer_int((1 + count_before(puzzle->state, json_parse("[[2]]"))) *
                      (2 + count_before(puzzle->state, json_parse("[[6]]"))));
}

static void write_list(FILE *out, Random *random, int depth) {
    fputc('[', out);
    for (int64_t left = random_int(random, 0, 5); left > 0; left--) {
        if (random_int(random, 0, 4) > depth)
            write_list(out, random, depth + 1);
        else
            fprintf(out, "%d", (int)random_int(random, 0, 10));
        if (left > 1) fputc(',', out);
    }
    fputc(']', out);
}

// `size` pairs.
static void generate(PuzzleGenerator *generator) {
    Random random = {generator->seed};
    for (int64_t i = 0; i < 2L * generator->size; i++) {
        if (i > 0 && i % 2 == 0) fputc('\n', generator->out);
        write_list(generator->out, &random, 0);
        fputc('\n', generator->out);
    }
}

AOC_DAY(.prepare = prepare, .part1 = part1, .part2 = part2, .generate = generate,
        .sample_size = 150);
