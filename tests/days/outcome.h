// What the suites of all days share.
#pragma once

#include "support/support.h"

// The answer, or the line and the message.
static inline const char *outcome(const AocDay *day, int part, const char *input) {
    Solution solution = day_solve(day, part, input, NULL);
    if (solution.text) return solution.text;
    return str_format("line %d: %s", (int)solution.line, solution.error).data;
}

static inline void assert_outcome(const char *actual, const char *expected) {
    if (str_starts(expected, "line ") && str_starts(actual, expected)) return;
    assert_text(actual, expected);
}

// The same input as people save it: each must give the answers of the clean one.
static inline const char *saved_untidily(const char *input, int way) {
    static const char *const around[][4] = {
        {"", "", "\r\n", ""},        {"\xEF\xBB\xBF", "", "\n", ""}, {"", "", " \t \n", ""},
        {"\n \n", "", "\n", "\n\n"}, {"", "    ", "\n", ""},         {"\n", "\t", " \r\n", " "},
    };
    if (way >= AOC_COUNT(around)) return NULL;
    StrBuf text = {0};
    strbuf_add(&text, around[way][0]);
    str_each_line(row, input)
        strbuf_format(&text, "%s%.*s%s", around[way][1], STR_ARG(row), around[way][2]);
    strbuf_add(&text, around[way][3]);
    return strbuf_str(&text).data;
}
