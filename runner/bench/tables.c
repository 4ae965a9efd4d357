#include "bench/tables.h"

#include <aoc/strbuf.h>
#include <math.h>

#include "base/say.h"
#include "base/text.h"
#include "base/units.h"
#include "report/results.h"

enum { BAR_WIDTH = 16 };

const char *bench_label(const Result *result) {
    Words notes = {0};
    if (!str_eq(result->module.variant, DEFAULT_VARIANT)) words_add(&notes, result->module.variant);
    if (!str_eq(result->input_case.name, OWN_CASE))
        words_add(&notes, results_case_name(&result->input_case));
    const char *name = results_puzzle_name(&result->module);
    return notes.len ? text_format("%s (%s)", name, words_join(notes, ", ")) : name;
}

const char *bench_total_label(int64_t timed, int64_t failed) {
    if (!failed) return "Total";
    return text_format("Total of %lld of %s", (long long)timed, units_count(timed + failed, "day"));
}

static TableCell interval_cell(Timing time) {
    if (!time.low_ns) return (TableCell){0};
    int64_t reach = time.high_ns - time.ns > time.ns - time.low_ns ? time.high_ns - time.ns
                                                                   : time.ns - time.low_ns;
    // For a time near the clock's resolution, a percentage would be misleadingly large.
    return (TableCell){time.ns < 100
                           ? text_format("±%lld ns", (long long)reach)
                           : text_format("±%.1f%%", 100.0 * (double)reach / (double)time.ns),
                       STYLE_DIM};
}

static TableCell comparison_cell(Comparison comparison) {
    double ratio = comparison.ratio, times = ratio >= 1 ? ratio : 1 / ratio;
    if (ratio <= 0) return (TableCell){0};
    if (!comparison.significant)
        return (TableCell){text_format("%+.1f%%, %s", 100 * (ratio - 1),
                                       comparison.disturbed ? "disturbed" : "within noise"),
                           STYLE_DIM};
    int decimals = (times < 10) + (times < 100);
    bool slower = ratio > 1;
    return (TableCell){text_format("%.*f× %s", decimals, times, slower ? "slower" : "faster"),
                       slower ? STYLE_RED : STYLE_GREEN};
}

// A run is compared with a revision or with the saved baseline, never with both.
static Comparison change_of(const Result *result) {
    return result->against_revision.ratio > 0 ? result->against_revision : result->against_saved;
}

static const char *change_heading(Results results) {
    vec_each(result, &results) {
        if (result->against_revision.ratio > 0) return "Against revision";
    }
    return "Against saved";
}

// The status of a part that did not simply succeed. A negative `step` stands for any part.
static TableCell status_cell(const Result *result, int step) {
    result_each_part(part, result) {
        bool plain = part->status == STATUS_OK || part->status == STATUS_CORRECT;
        if (!plain && (step == part->part || step < 0)) return results_status_cell(part->status);
    }
    return (TableCell){0};
}

static const char *variant_of(Results results, const Result *result) {
    return results_have_variants(results) ? result->module.variant : NULL;
}

static void print_with_footnote(const Table *table, Results results) {
    table_print(table);
    vec_each(result, &results) {
        if (!result->method || !str_eq(result->input_case.name, SAMPLE_CASE)) continue;
        puts(terminal_paint(stdout, STYLE_DIM,
                            "A sample is a generated input: the time on a real one may differ."));
        return;
    }
}

void bench_say_method(Results results) {
    bool disturbed = false;
    vec_each(result, &results) disturbed |= result->total.load > 0;
    if (disturbed)
        say_warning("other work on this machine disturbed the measurement: the times may be too "
                    "long, and a difference that is marked 'disturbed' decides nothing. Try again "
                    "on a quiet machine, or with a longer --time");
    vec_each(result, &results) {
        if (!result->method || !result->own_main) continue;
        say("A program with its own main() is timed whole, with its start-up: each sample is a new "
            "process, which inflates short times.");
        return;
    }
}

static void add_step_rows(Table *table, Results all, Results variants, int step) {
    const char *name = result_step_name(step);
    vec_each(result, &variants) {
        Timing time = result->method ? result_time(result, step) : (Timing){0};
        TableCell status = status_cell(result, step);
        if (!time.ns && !status.text) continue;
        bool total = step == RESULT_TOTAL;
        table_row(table, [1] = {name}, {variant_of(all, result)},
                  results_time_cell(time.ns, total ? STYLE_BOLD : STYLE_PLAIN), interval_cell(time),
                  results_time_cell(time.min_ns, STYLE_PLAIN),
                  {time.ns ? text_format("%lld", (long long)time.samples) : NULL},
                  {time.ns && time.peak_bytes ? units_bytes(time.peak_bytes) : NULL}, status,
                  comparison_cell(total ? result->against_first : (Comparison){0}),
                  comparison_cell(total ? change_of(result) : (Comparison){0}));
        name = NULL;
    }
}

static bool same_input(const Result *a, const Result *b) {
    return puzzle_id_compare(a->module.id, b->module.id) == 0 &&
           str_eq(a->input_case.path, b->input_case.path);
}

void bench_print_steps(Results results) {
    Table table = {{"~Puzzle", "Step", "Variant", ">Median", ">95% CI", "~>Minimum", "~>Samples",
                    ">Memory", "Status", "Ratio", change_heading(results)}};
    for (ptrdiff_t from = 0, to = 0; from < results.len; from = to) {
        const Result *first = &results.items[from];
        while (to < results.len && same_input(first, &results.items[to])) to++;
        ptrdiff_t row = table.rows.len;
        for (int step = RESULT_PREPARE; step <= RESULT_TOTAL; step++)
            add_step_rows(&table, results, (Results){results.items + from, to - from}, step);
        // The name and the case take a row each, which keeps the table narrow.
        table.rows.items[row].cells[0] = (TableCell){puzzle_id_text(first->module.id), STYLE_CYAN};
        if (row + 1 < table.rows.len)
            table.rows.items[row + 1].cells[0].text = results_case_name(&first->input_case);
    }
    print_with_footnote(&table, results);
}

static const char *bar_of(int64_t ns, int64_t longest_ns) {
    static const char *const eighths[] = {"", "▏", "▎", "▍", "▌", "▋", "▊", "▉"};
    int length = ns ? 1 + (int)((8 * BAR_WIDTH - 1) * (double)ns / (double)longest_ns) : 0;
    StrBuf bar = {0};
    for (; length >= 8; length -= 8) strbuf_add(&bar, "█");
    strbuf_add(&bar, eighths[length]);
    return strbuf_str(&bar).data;
}

void bench_print_overview(Results results) {
    Table table = {{"~Puzzle", "Case", "Variant", "~>Prepare", "~>Part 1", "~>Part 2", ">Total",
                    "~>95% CI", "~", "Status", "Ratio", change_heading(results)}};
    int64_t longest = 1, sum = 0, timed = 0, failed = 0;
    bool summable = true;
    vec_each(result, &results) {
        if (result->method && result->total.ns > longest) longest = result->total.ns;
    }
    vec_each(result, &results) {
        bool again = result > results.items &&
                     puzzle_id_compare(result[-1].module.id, result->module.id) == 0;
        Timing times[RESULT_TOTAL + 1] = {0};
        for (int step = RESULT_PREPARE; step <= RESULT_TOTAL && result->method; step++)
            times[step] = result_time(result, step);
        table_row(
            &table, {again ? NULL : results_puzzle_name(&result->module), STYLE_CYAN},
            {again && same_input(result - 1, result) ? NULL
                                                     : results_case_name(&result->input_case)},
            {variant_of(results, result)}, results_time_cell(times[RESULT_PREPARE].ns, STYLE_PLAIN),
            results_time_cell(times[1].ns, STYLE_PLAIN),
            results_time_cell(times[2].ns, STYLE_PLAIN),
            results_time_cell(times[RESULT_TOTAL].ns, STYLE_BOLD),
            interval_cell(times[RESULT_TOTAL]),
            {bar_of(times[RESULT_TOTAL].ns, longest), STYLE_CYAN}, status_cell(result, -1),
            comparison_cell(result->against_first), comparison_cell(change_of(result)));
        if (result_is_benchmark(result)) sum += result->total.ns;
        timed += result_is_benchmark(result);
        failed += result_failed(result);
        summable &= !again;
    }
    if (summable && sum)
        table_row(&table, {bench_total_label(timed, failed), STYLE_BOLD},
                  [6] = results_time_cell(sum, STYLE_BOLD));
    print_with_footnote(&table, results);
}

// The power of the input's length by which the time grew since the variant's last input.
static const char *growth_of(Results results, const Result *result) {
    for (const Result *before = result; result->method && before-- > results.items;) {
        if (!before->method || before->module.path != result->module.path ||
            !str_eq(before->module.variant, result->module.variant))
            continue;
        double longer = (double)result->input_case.input.len / (double)before->input_case.input.len;
        return longer > 1.1 ? text_format("n^%.2f",
                                          log((double)result->total.ns / (double)before->total.ns) /
                                              log(longer))
                            : NULL;
    }
    return NULL;
}

void bench_print_growth(Results results) {
    Table table = {{"~Puzzle", ">Size", ">Input (n)", "Variant", ">Total", ">95% CI", ">Memory",
                    "Growth", "Status", "Ratio"}};
    vec_each(result, &results) {
        const Result *before = result > results.items ? result - 1 : NULL;
        bool again = before && same_input(before, result);
        bool named = before && puzzle_id_compare(before->module.id, result->module.id) == 0;
        Timing total = result->method ? result->total : (Timing){0};
        table_row(&table, {named ? NULL : results_puzzle_name(&result->module), STYLE_CYAN},
                  {again ? NULL : text_format("%d", result->input_case.generated_size)},
                  {again ? NULL : units_bytes(result->input_case.input.len)},
                  {variant_of(results, result)}, results_time_cell(total.ns, STYLE_BOLD),
                  interval_cell(total), {total.ns ? units_bytes(total.peak_bytes) : NULL},
                  {growth_of(results, result)}, status_cell(result, -1),
                  comparison_cell(result->against_first));
    }
    table_print(&table);
}
