// Looking into a value that has been parsed.
#include "aoc/json.h"

#include <float.h>
#include <stdlib.h>

#include "scratch.h"

#include "aoc/parse.h"

static void require(Json value, JsonKind kind) {
    static const char *const names[] = {
        [JSON_NULL] = "null",       [JSON_BOOL] = "true or false", [JSON_NUMBER] = "a number",
        [JSON_STRING] = "a string", [JSON_LIST] = "a list",        [JSON_OBJECT] = "an object"};
    if (value.kind != kind)
        str_reject(value.text, "expected %s, but found %s", names[kind], names[value.kind]);
}

int64_t json_int(Json value) {
    require(value, JSON_NUMBER);
    int64_t number;
    if (!str_to_int(value.text, &number))
        str_reject(value.text, "expected an integer that fits in 64 bits, but found %.*s",
                   STR_ARG(value.text));
    return number;
}

double json_real(Json value) {
    require(value, JSON_NUMBER);
    SCRATCH(char, text, value.text.len + 1);
    double number = strtod(memcpy(text, value.text.data, (size_t)value.text.len), NULL);
    if (number > DBL_MAX || number < -DBL_MAX)
        str_reject(value.text, "%.*s does not fit a double", STR_ARG(value.text));
    return number;
}

bool json_bool(Json value) {
    require(value, JSON_BOOL);
    return str_eq(value.text, "true");
}

Str json_str(Json value) {
    require(value, JSON_STRING);
    return aoc_json_unescape(value.text);
}

bool aoc_json_is_str(Json value, Str text) {
    return value.kind == JSON_STRING && str_eq(json_str(value), text);
}

Json json_at(Json list, ptrdiff_t index) {
    require(list, JSON_LIST);
    if (index < 0 || index >= list.len)
        str_reject(list.text, "this list has no item at index %td: its length is %td", index,
                   list.len);
    return list.items[index];
}

const Json *aoc_json_find(Json object, Str key) {
    require(object, JSON_OBJECT);
    const Json *found = NULL;
    for (ptrdiff_t i = 0; i < object.len; i++) {
        if (!str_eq(object.items[i].key, key)) continue;
        if (found)
            str_reject(object.items[i].text, "this object has a second member \"%.*s\"",
                       STR_ARG(key));
        found = &object.items[i];
    }
    return found;
}

Json aoc_json_get(Json object, Str key) {
    const Json *member = aoc_json_find(object, key);
    if (!member) str_reject(object.text, "this object has no member \"%.*s\"", STR_ARG(key));
    return *member;
}
