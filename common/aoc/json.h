// JSON values, and so nested lists such as [1,[2,3]]:
//
//     Json packet = json_parse(line);
//     json_each(item, packet) total += item.kind == JSON_NUMBER ? json_int(item) : item.len;
//
// A value is a small handle that is passed by value, and that knows its place in the text. So a
// value of the wrong kind rejects the input at its line, just as bad JSON does.
#pragma once

#include "fail.h"
#include "str.h"

// What a value is.
typedef enum { JSON_NULL, JSON_BOOL, JSON_NUMBER, JSON_STRING, JSON_LIST, JSON_OBJECT } JsonKind;

// A JSON value, which is passed by value.
typedef struct AocJson {
    JsonKind kind;
    const struct AocJson *items; // those of a list, or the members of an object, in order
    ptrdiff_t len;               // of `items`; 0 for any other kind
    Str key;                     // the name of an object's member
    Str text;                    // the value as it is written: a view of the parsed text
} Json;

// json_parse(text): the one value that is the whole of a text, nested to any depth.
#define json_parse(...) aoc_json_parse(str_of(__VA_ARGS__))

// What a value holds. For json_int(), it must be written as an integer, and fit.
int64_t json_int(Json value) AOC_LINK(json_int);
double json_real(Json value) AOC_LINK(json_real);
bool json_bool(Json value) AOC_LINK(json_bool);
Str json_str(Json value) AOC_LINK(json_str);

// json_is_str(value, text): whether a value is that string.
#define json_is_str(value, ...) aoc_json_is_str(value, str_of(__VA_ARGS__))

// An item of a list.
Json json_at(Json list, ptrdiff_t index) AOC_LINK(json_at);

// json_get(object, key) is the member of an object that has a name, and json_has(object, key) says
// whether there is one. There must not be two.
#define json_get(object, ...) aoc_json_get(object, str_of(__VA_ARGS__))
#define json_has(object, ...) (aoc_json_find(object, str_of(__VA_ARGS__)) != NULL)

// Runs a statement with each of a value's `items`. A value that is no list or object has none.
#define json_each(item, value) \
    for (Json aoc_rest_##item = (value), item; aoc_json_next(&aoc_rest_##item, &item);)

// What the macros above expand to.

Json aoc_json_parse(Str text) AOC_LINK(json_parse);
bool aoc_json_is_str(Json value, Str text) AOC_LINK(json_is_str);
const Json *aoc_json_find(Json object, Str key) AOC_LINK(json_find);
Json aoc_json_get(Json object, Str key) AOC_LINK(json_get);

static inline bool aoc_json_next(Json *rest, Json *item) {
    if (rest->len <= 0) return false;
    rest->len--;
    *item = *rest->items++;
    return true;
}

// The text between the quotes of a string that has been parsed, with its escapes worked out.
Str aoc_json_unescape(Str quoted) AOC_LINK(json_unescape);
