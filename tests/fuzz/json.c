// The reader of JSON: every part of a value reads the same from its own text.
#include <aoc/json.h>

#include "fuzz.h"

static void check(Json value, int depth) {
    Json again = json_parse(value.text);
    AOC_ASSERT(again.kind == value.kind && again.len == value.len &&
               str_eq(again.text, value.text));
    if (value.kind == JSON_STRING) AOC_ASSERT(json_str(value).len <= value.text.len - 2);
    if (depth == 20) return; // each level parses all that is below it
    json_each(item, value) {
        AOC_ASSERT(item.text.len <= value.text.len - 2);
        check(item, depth + 1);
    }
}

static void read_value(Str input) {
    Json value = json_parse(input);
    AOC_ASSERT(str_eq(value.text, str_trim(input)));
    check(value, 0);
}

void fuzz_json(Str bytes) { fuzz_as_day(bytes, read_value); }
