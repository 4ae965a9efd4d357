#include "report/results.h"

#include <aoc/strbuf.h>

#include "base/path.h"
#include "base/say.h"
#include "base/text.h"
#include "base/units.h"
#include "workspace/events.h"

enum { WIDEST_ANSWER = 40 };

Results results_shown(const Workspace *workspace, Results results) {
    Results shown = {0};
    vec_each(result, &results) {
        Result copy = *result;
        const PartResult *last = &copy.parts[copy.part_count - 1];
        if (last->part == 2 && events_is_final_day(workspace, copy.module.id) &&
            (last->status == STATUS_UNSOLVED || last->status == STATUS_SKIPPED))
            copy.part_count--;
        if (copy.part_count > 0) vec_push(&shown, copy);
    }
    if (shown.len == 0 && results.len > 0) say("The last day of a year has no part 2.");
    return shown;
}

const char *results_puzzle_name(const Module *module) {
    return text_format("%s%s%s", puzzle_id_text(module->id), *module->title ? " " : "",
                       module->title);
}

const char *results_case_name(const Case *input_case) {
    if (input_case->name || !input_case->path) return input_case->name;
    return str_eq(input_case->path, "-") ? "(stdin)" : path_name(input_case->path);
}

bool results_have_variants(Results results) {
    vec_each(result, &results) {
        if (!str_eq(result->module.variant, DEFAULT_VARIANT)) return true;
    }
    return false;
}

TableCell results_status_cell(Status status) {
    Style style = status_failed(status)      ? STYLE_RED
                  : status == STATUS_CORRECT ? STYLE_GREEN
                  : status == STATUS_OK      ? STYLE_PLAIN
                                             : STYLE_YELLOW;
    return (TableCell){status == STATUS_COMPILE_ERROR ? "compile error" : status_name(status),
                       style};
}

// "ok" would read as a pass beside a guess that the answer does not match.
static TableCell test_status_cell(const PartResult *part) {
    bool differs = part->status == STATUS_OK && part_missed_guess(part);
    return differs ? (TableCell){"differs", STYLE_YELLOW} : results_status_cell(part->status);
}

static bool fits(Str answer) {
    return !str_contains(answer, "\n") && terminal_width(answer) <= WIDEST_ANSWER;
}

static const char *abridged(Str answer) {
    if (answer.data && answer.len == 0) return "(empty)";
    return terminal_fit(terminal_line(str_slice(answer, 0, 8 * WIDEST_ANSWER)), WIDEST_ANSWER);
}

static TableCell answer_cell(const PartResult *part) {
    if (part->reading == READING_NOTHING)
        return (TableCell){part->answer.data ? "(its output)" : NULL, STYLE_DIM};
    if (part->reading == READING_GUESS && !str_contains(part->answer, "\n"))
        return (TableCell){text_format("%s (unsure)", abridged(part->answer)), STYLE_YELLOW};
    return (TableCell){abridged(part->answer), STYLE_BOLD};
}

static TableCell expected_cell(const PartResult *part) {
    return (TableCell){text_format("%s%s", abridged(part->expected.text),
                                   part->expected.trust == TRUST_GUESSED ? " (guess)" : "")};
}

TableCell results_time_cell(int64_t ns, Style style) {
    return (TableCell){ns ? units_time(ns) : NULL, style};
}

// Fills in the puzzle, the case and the variant, except where they repeat the previous result's.
static void name_row(TableRow *row, Results results, const Result *result) {
    const Result *before = result > results.items ? result - 1 : NULL;
    bool same_puzzle = before && puzzle_id_compare(before->module.id, result->module.id) == 0;
    if (!same_puzzle) row->cells[0] = (TableCell){results_puzzle_name(&result->module), STYLE_CYAN};
    if (!same_puzzle || !str_eq(before->input_case.path, result->input_case.path))
        row->cells[1].text = results_case_name(&result->input_case);
    if (results_have_variants(results)) row->cells[2].text = result->module.variant;
}

static void print_whole(const Result *result, const PartResult *part, const char *label, Str text) {
    const char *heading =
        text_format("%s part %d%s:", puzzle_id_text(result->module.id), part->part, label);
    printf("\n%s\n%s\n", terminal_paint(stdout, STYLE_DIM, terminal_line(str_of(heading))),
           terminal_safe(text));
}

static Str drawn(Str picture) {
    StrBuf drawing = {0};
    for (ptrdiff_t i = 0; i < picture.len; i++)
        strbuf_add(&drawing, picture.data[i] == '#' ? "█" : picture.data[i] == '\n' ? "\n" : " ");
    return terminal_is(stdout) ? strbuf_str(&drawing) : picture;
}

// Prints in full the answers that were too long for their cells.
static void print_overflow(Results results, bool only_wrong) {
    vec_each(result, &results) {
        result_each_part(part, result) {
            bool wrong = part->status == STATUS_WRONG;
            if (only_wrong && !wrong) continue;
            if (part->picture.len > 0)
                print_whole(result, part, "", drawn(part->picture));
            else if (!fits(part->answer) && part->reading != READING_NOTHING)
                print_whole(result, part, "", part->answer);
            if (wrong && !fits(part->expected.text))
                print_whole(result, part, ", expected", part->expected.text);
        }
    }
}

static void add_run_rows(Table *table, Results results, const Result *result) {
    ptrdiff_t first = table->rows.len;
    if (result->prepare.ns)
        table_row(
            table, [3] = {"prepare"}, [7] = results_time_cell(result->prepare.ns, STYLE_PLAIN));
    result_each_part(part, result) {
        TableCell expected = part->status == STATUS_WRONG ? expected_cell(part) : (TableCell){0};
        table_row(table, [3] = {result_step_name(part->part)}, answer_cell(part), expected,
                  results_status_cell(part->status), results_time_cell(part->time.ns, STYLE_PLAIN));
    }
    if (result_is_timed_whole(result))
        table_row(table, [3] = {"main()"}, [7] = results_time_cell(result->total.ns, STYLE_PLAIN));
    name_row(&vec_at(&table->rows, first), results, result);
}

void results_print_run(Results results) {
    Table table = {{"~Puzzle", "Case", "Variant", "Step", "Answer", "Expected", "Status", ">Time"}};
    Timing total = {0};
    vec_each(result, &results) {
        add_run_rows(&table, results, result);
        total.ns += result->total.ns;
    }
    if (total.ns) table_row(&table, [3] = {"total"}, [7] = {units_time(total.ns), STYLE_BOLD});
    table_print(&table);
    print_overflow(results, false);
}

void results_print_test(Results results) {
    Table table = {{"~Puzzle", "Case", "Variant", "Part", "Expected", "Actual", "Status", ">Time",
                    "~Parameters"}};
    vec_each(result, &results) {
        ptrdiff_t first = table.rows.len;
        result_each_part(part, result) {
            bool skipped = part->status == STATUS_SKIPPED;
            table_row(&table, [3] = {part->part == 1 ? "1" : "2"}, expected_cell(part),
                      skipped ? (TableCell){abridged(str_of(part->note)), STYLE_DIM}
                              : answer_cell(part),
                      test_status_cell(part));
        }
        TableRow *row = &vec_at(&table.rows, first);
        name_row(row, results, result);
        row->cells[7] = results_time_cell(result->total.ns, STYLE_PLAIN);
        row->cells[8] = (TableCell){words_join(params_pairs(result->params_read), " "), STYLE_DIM};
    }
    table_print(&table);
    print_overflow(results, true);
}

void results_print_answers(Results results) {
    say_clear_progress();
    vec_each(result, &results) {
        result_each_part(part, result) {
            bool repeated = part->reading == READING_NOTHING && part > result->parts &&
                            part[-1].reading == READING_NOTHING;
            if (!part->answer.data || repeated) continue;
            Str answer = terminal_is(stdout) ? str_of(terminal_safe(part->answer)) : part->answer;
            fwrite(answer.data, 1, (size_t)answer.len, stdout);
            putchar('\n');
        }
    }
}

void results_print_summary(const char *summary, bool good) {
    say_clear_progress();
    printf("%s\n", terminal_paint(stdout, good ? STYLE_GREEN : STYLE_RED, summary));
}
