// The toolkit's readers of numbers, pieces, patterns, points and pictures.
#include "fuzz.h"

// The C library is the model.
static void read_numbers(Str input) {
    Ints numbers = parse_uints(input);
    char *rest = str_cstr(input);
    vec_each(number, &numbers) {
        rest += strcspn(rest, "0123456789");
        AOC_ASSERT(*rest && strtoull(rest, &rest, 10) == (uint64_t)*number);
    }
    AOC_ASSERT(!strpbrk(rest, "0123456789"));
    AOC_ASSERT(parse_ints(input).len == numbers.len);
}

static void read_pieces(Str input) {
    ptrdiff_t words = 0;
    parse_each_block(block, input) {
        parse_each_line(line, block) words += parse_words(line).len;
        AOC_ASSERT(parse_fields(block, ",").len <= fuzz_count(block, ',') + 1);
    }
    AOC_ASSERT(words == parse_words(input).len);
}

static void read_patterns(Str input) {
    parse_each_line(line, input) {
        Str name, tail;
        int8_t small;
        uint64_t large;
        char turn;
        if (parse_try(line, "{} -> {a-z}, {}", &name, &tail, &large))
            AOC_ASSERT(name.data >= line.data && tail.len > 0 && islower(*tail.data));
        else
            parse_as(line, "move {1..9} {LR}{} {}", &small, &turn, &large, &name);
    }
}

static void read_points(Str input) {
    Points points = point_parse_all(input);
    Ints numbers = parse_ints(input);
    AOC_ASSERT(2 * points.len == numbers.len);
    if (points.len == 0) return;
    AOC_ASSERT(vec_last(&points).y == vec_last(&numbers));
    AOC_ASSERT(point_polygon_contains(&points, points.items[0]));
}

// Whatever a picture is drawn with, it keeps its rows and comes out as two characters.
static void read_picture(Str input) {
    Str pixels = answer_picture(input).text;
    AOC_ASSERT(strspn(pixels.data, "#.\n") == (size_t)pixels.len);
    AOC_ASSERT(fuzz_count(pixels, '\n') <= fuzz_count(input, '\n'));
}

void fuzz_parse(Str bytes) {
    fuzz_as_day(bytes, read_numbers);
    fuzz_as_day(bytes, read_pieces);
    fuzz_as_day(bytes, read_patterns);
    fuzz_as_day(bytes, read_points);
    fuzz_as_day(bytes, read_picture);
}
