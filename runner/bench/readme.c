#include "bench/readme.h"

#include <aoc/strbuf.h>
#include <stdlib.h>

#include "base/terminal.h"
#include "base/text.h"
#include "base/units.h"
#include "bench/tables.h"
#include "report/marked_table.h"

enum { STEPS = RESULT_TOTAL + 1 };

static const char *const HEADINGS[STEPS] = {"Prepare", "Part 1", "Part 2", "Total"};

typedef struct {
    const char *label;
    const char *times[STEPS]; // each may be NULL
    int64_t total_ns;
} Row;

typedef Vec(Row) Rows;

typedef struct {
    Results results;
    bool whole;
} Update;

static Row row_of(const Result *result) {
    StrBuf label = {0};
    for (const char *c = terminal_line(str_of(bench_label(result))); *c; c++) {
        if (strchr("\\`*_[]<>|&~!$", *c)) strbuf_put(&label, '\\');
        strbuf_put(&label, *c);
    }
    Row row = {strbuf_str(&label).data, .total_ns = result->total.ns};
    for (int step = 0; step < STEPS; step++) {
        int64_t ns = result_time(result, step).ns;
        if (ns) row.times[step] = units_time(ns);
    }
    return row;
}

static Words cells_of(Str line) {
    Words cells = {0};
    line = str_trim(line);
    if (!str_skip(&line, "|")) return cells;
    for (ptrdiff_t at = 0, start = 0; at < line.len; at += line.data[at] == '\\' ? 2 : 1) {
        if (line.data[at] != '|') continue;
        vec_push(&cells, str_cstr(str_trim(str_slice(line, start, at))));
        start = at + 1;
    }
    return cells;
}

// Also finds the number of days that the old total says there are, if it left some out.
static Rows read_rows(Str table, int64_t *days) {
    Rows rows = {0};
    Words headings = {0};
    str_each_line(line, table) {
        Words cells = cells_of(line);
        if (headings.len == 0) headings = cells;
        if (cells.len < 2 || cells.len != headings.len) continue;
        Row row = {cells.items[0]};
        Str count = str_of(row.label);
        int64_t of_days;
        if (str_skip(&count, "**Total of ") && str_cut(&count, " of ").len > 0 &&
            str_to_int(str_cut(&count, " "), &of_days))
            *days = of_days;
        for (ptrdiff_t column = 1; column < cells.len; column++) {
            for (int step = 0; step < STEPS; step++)
                if (str_eq(headings.items[column], HEADINGS[step]) && *cells.items[column])
                    row.times[step] = cells.items[column];
        }
        if (units_parse_time(str_of(row.times[RESULT_TOTAL]), &row.total_ns)) vec_push(&rows, row);
    }
    return rows;
}

static const char *puzzle_of(Row row) {
    Str label = str_of(row.label);
    return str_cstr(str_cut(&label, " "));
}

// The puzzle, with the variant and the case if the row names them. A title may have changed.
static const char *key_of(Row row) {
    Str label = str_of(row.label), notes = str_of("");
    while (str_ends(label, ")") && str_contains(label, " (")) {
        str_cut(&label, " (");
        notes = label;
    }
    return text_format("%s %.*s", puzzle_of(row), STR_ARG(notes));
}

static int compare_rows(const void *a, const void *b) {
    return strcmp(text_format("%s |", ((const Row *)a)->label),
                  text_format("%s |", ((const Row *)b)->label));
}

// A day that fails now loses its old row. `*days` becomes the number of days, with such ones.
static Rows merge_rows(Str old_table, Update update, int64_t *days) {
    Rows rows = {0}, old = update.whole ? (Rows){0} : read_rows(old_table, days);
    Words outdated = {0}, puzzles = {0};
    vec_each(result, &update.results) {
        if (result_failed(result)) words_add_once(&puzzles, puzzle_of(row_of(result)));
        if (result_is_benchmark(result)) vec_push(&rows, row_of(result));
        Result stand_in = *result; // a time on the user's own input outdates that on the sample
        if (str_eq(result->input_case.name, OWN_CASE)) stand_in.input_case.name = SAMPLE_CASE;
        words_add(&outdated, key_of(row_of(result)), key_of(row_of(&stand_in)));
    }
    vec_each(row, &old) {
        if (!words_contain(outdated, key_of(*row))) vec_push(&rows, *row);
    }
    if (old.len > 0) qsort(rows.items, (size_t)rows.len, sizeof(Row), compare_rows);
    vec_each(row, &rows) words_add_once(&puzzles, puzzle_of(*row));
    if (puzzles.len > *days) *days = puzzles.len;
    return rows;
}

// The default variant on the user's own input stands for its puzzle; failing that, on the sample.
static int rank_of(Row row) {
    const char *key = key_of(row);
    return str_ends(key, " ") ? 0 : str_ends(key, " " SAMPLE_CASE ")") && !strchr(key, ',') ? 1 : 2;
}

static void add_total(Rows *rows, int64_t days) {
    Rows counted = {0};
    vec_each(row, rows) {
        if (row == rows->items || !str_eq(puzzle_of(*row), puzzle_of(row[-1])))
            vec_push(&counted, *row);
        else if (rank_of(*row) < rank_of(vec_last(&counted)))
            vec_last(&counted) = *row;
    }
    int64_t sum = 0;
    vec_each(row, &counted) sum += row->total_ns;
    Row total = {text_format("**%s**", bench_total_label(counted.len, days - counted.len))};
    total.times[RESULT_TOTAL] = text_format("**%s**", units_time(sum));
    vec_push(rows, total);
}

static const char *line_of(const char *label, const char *const cells[STEPS],
                           const bool used[STEPS]) {
    StrBuf line = {0};
    strbuf_format(&line, "| %s |", label);
    for (int step = 0; step < STEPS; step++)
        if (used[step]) strbuf_format(&line, " %s |", cells[step] ? cells[step] : "");
    return strbuf_str(&line).data;
}

static Words make_table(Str old_table, const void *update) {
    int64_t days = 0;
    Rows rows = merge_rows(old_table, *(const Update *)update, &days);
    add_total(&rows, days);
    bool used[STEPS] = {0};
    const char *rule = "|---|";
    for (int step = 0; step < STEPS; step++) {
        vec_each(row, &rows) used[step] |= row->times[step] != NULL;
        if (used[step]) rule = text_format("%s--:|", rule);
    }
    Words lines = {0};
    words_add(&lines, line_of("Puzzle", HEADINGS, used), rule);
    vec_each(row, &rows) vec_push(&lines, line_of(row->label, row->times, used));
    return lines;
}

static MarkedTable table_in(const Workspace *workspace) {
    return (MarkedTable){marked_table_readme(workspace), "bench",
                         program_settings_have_path(workspace->programs)};
}

bool readme_check(const Workspace *workspace, Error *error) {
    return marked_table_check(table_in(workspace), error);
}

bool readme_update(const Workspace *workspace, Results results, bool whole, Error *error) {
    return marked_table_update(table_in(workspace), make_table, &(Update){results, whole}, error);
}
