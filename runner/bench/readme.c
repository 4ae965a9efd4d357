#include "bench/readme.h"

#include <aoc/strbuf.h>

#include "base/terminal.h"
#include "base/text.h"
#include "base/units.h"
#include "bench/tables.h"
#include "report/marked_table.h"

#define HEADING "| Puzzle | Prepare | Part 1 | Part 2 | Total |"
#define RULE "|---|--:|--:|--:|--:|"
#define SUM "| **Total** |"

typedef struct {
    Results results;
    bool whole;
} Update;

bool readme_check(const char *path, Error *error) {
    return marked_table_check(path, "bench", error);
}

static const char *row_of(const Result *result) {
    StrBuf row = {0};
    strbuf_add(&row, "| ");
    for (const char *c = terminal_line(str_of(bench_label(result))); *c; c++) {
        if (strchr("\\`*_[]<>|&~!$", *c)) strbuf_put(&row, '\\');
        strbuf_put(&row, *c);
    }
    for (int step = RESULT_PREPARE; step <= RESULT_TOTAL; step++) {
        int64_t ns = result_time(result, step).ns;
        strbuf_format(&row, " | %s", ns ? units_time(ns) : "");
    }
    strbuf_add(&row, " |");
    return strbuf_str(&row).data;
}

// The first word of a row.
static Str puzzle_of(Str row) {
    str_skip(&row, "|");
    row = str_trim(row);
    return str_cut(&row, " ");
}

static bool total_of(Str row, int64_t *ns) {
    Str last = {0};
    while (row.len > 0) last = str_cut(&row, "|");
    return units_parse_time(str_trim(last), ns);
}

// The puzzle, with the variant and the case if the row names them. Titles come and go.
static const char *key_of_row(Str row) {
    Str label = str_slice(row, 1, row.len), notes = str_of("");
    label = str_trim(str_cut(&label, " | "));
    while (str_ends(label, ")") && str_contains(label, " (")) {
        str_cut(&label, " (");
        notes = label;
    }
    return text_format("%.*s %.*s", STR_ARG(puzzle_of(row)), STR_ARG(notes));
}

static Words rows_of(Str old_table, Results results, bool whole) {
    Words rows = {0}, outdated = {0};
    vec_each(result, &results) {
        if (!result_is_benchmark(result)) continue;
        vec_push(&rows, row_of(result));
        Result stand_in = *result; // a time on the user's own input outdates that on the sample
        if (str_eq(result->input_case.name, OWN_CASE)) stand_in.input_case.name = SAMPLE_CASE;
        words_add(&outdated, key_of_row(str_of(vec_last(&rows))),
                  key_of_row(str_of(row_of(&stand_in))));
    }
    if (whole) return rows;
    str_each_line(line, old_table) {
        Str row = str_trim(line);
        if (str_starts(row, "|") && total_of(row, &(int64_t){0}) &&
            !words_contain(outdated, key_of_row(row)))
            vec_push(&rows, str_cstr(row));
    }
    words_sort(rows);
    return rows;
}

// Several rows of one puzzle are variants or inputs, which it makes no sense to add.
static const char *sum_row(Words rows) {
    int64_t sum = 0, ns;
    for (ptrdiff_t i = 0; i < rows.len; i++) {
        Str row = str_of(rows.items[i]);
        if (!total_of(row, &ns) ||
            (i > 0 && str_eq(puzzle_of(row), puzzle_of(str_of(rows.items[i - 1])))))
            return NULL;
        sum += ns;
    }
    return text_format(SUM " | | | **%s** |", units_time(sum));
}

static Words make_table(Str old_table, const void *context) {
    const Update *update = context;
    Words lines = {0}, rows = rows_of(old_table, update->results, update->whole);
    words_add(&lines, HEADING, RULE);
    words_extend(&lines, rows);
    words_add(&lines, sum_row(rows));
    return lines;
}

bool readme_update(const char *path, Results results, bool whole, Error *error) {
    return marked_table_update(path, "bench", make_table, &(Update){results, whole}, error);
}
