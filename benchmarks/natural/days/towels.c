// MEMO on a string and a list of strings, as in 2024/19.
#include <aoc.h>
#include <aoc/memo.h>

MEMO(int64_t, ways, (Str, design), (const Strs *, towels)) {
    int64_t count = design.len == 0;
    vec_each(towel, towels)
        if (str_starts(design, *towel))
            count += ways(str_slice(design, towel->len, design.len), towels);
    return count;
}

static Answer part1(Puzzle *puzzle) {
    Str rest = puzzle->input;
    Strs towels = parse_fields(parse_next_block(&rest), ",");
    int64_t total = 0;
    parse_each_line(design, rest) total += ways(design, &towels);
    return answer_int(total);
}

static void generate(PuzzleGenerator *generator) {
    Random random = {generator->seed};
    Names towels = {0};
    while (towels.len < 440) {
        char towel[9] = "";
        for (int64_t i = random_int(&random, 1, 8); i-- > 0;)
            towel[i] = random_char(&random, "wubrg");
        names_id(&towels, towel);
    }
    fprintf(generator->out, "%s\n\n", str_join(&towels, ", ").data);
    for (int design = 0; design < generator->size; design++) {
        for (int64_t i = random_int(&random, 40, 50); i > 0; i--)
            fputc(random_char(&random, "wubrg"), generator->out);
        fputc('\n', generator->out);
    }
}

AOC_DAY(.part1 = part1, .generate = generate, .sample_size = 100);
