// The toolkit's readers of numbers, pieces and patterns.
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

void fuzz_parse(Str bytes) {
    fuzz_as_day(bytes, read_numbers);
    fuzz_as_day(bytes, read_pieces);
    fuzz_as_day(bytes, read_patterns);
}
