// What a day program sends. A day with a wild pointer can send anything.
#include "exec/interpret.h"
#include "exec/stacks.h"
#include "fuzz.h"
#include "show/canvas.h"
#include "solve/judge.h"

static void read_stream(Str stream, Str log) {
    Film film = {0};
    Request request = {.sanitized = true, .task = {TASK_SHOW, .show = {film_add, &film}}};
    request.sources = (Sources){"/days", "/days/aoc"};
    Outcome outcome = {.log = log};
    Report report;
    while (film.count < 4 && outcome_take_report(&stream, &report) == TAKE_WHOLE) {
        outcome_note(&outcome, &report);
        if (report.kind == REPORT_FRAME) outcome_deliver_frame(&report, &request.task.show);
    }

    SymbolTable symbols = {0};
    stacks_parse_symbols(log, (Roots){"/days", "/days/aoc"}, &symbols);
    vec_each(stack, &outcome.last_stacks[1]) {
        AOC_ASSERT(stack->depth >= 0 && stack->depth <= STACK_FRAMES);
        Calls calls = stacks_calls(&symbols, stack, &(Symbol){0});
        vec_each(call, &calls) AOC_ASSERT(*call->file == '/');
    }

    Result result = {.input_case.path = "input.txt", .parts = {{1}, {2}}, .part_count = 2};
    interpret_run(&request, &outcome, &result);
    result_each_part(part, &result) {
        judge_part(part, (Expected){0}, &result.input_case);
        AOC_ASSERT(!status_failed(part->status) || part->error.message);
        judge_part(part, (Expected){TRUST_RECORDED, str_of("AB")}, &result.input_case);
    }

    if (!film_finish(&film, 2)) return;
    Canvas canvas = {&film, film_fit(&film, (Point){8, 8}), CANVAS_SHADES};
    AOC_ASSERT(canvas.size.x >= 1 && canvas.size.x <= 8 && canvas.size.y >= 1);
    AOC_ASSERT(canvas_row(canvas, film.frames[0], canvas_rows(canvas) - 1).len == canvas.size.x);
}

static int64_t take_number(Str *rest) {
    int64_t number = 0;
    str_to_int(str_cut(rest, " "), &number);
    return number;
}

// Mutated bytes seldom get past a header, so each line also spells a report that is well formed:
// its kind, step, flags and numbers, and then its texts between bars.
static Str stream_of(Str lines) {
    StrBuf stream = {0};
    str_each_line(line, lines) {
        uint32_t fields[3];
        for (int i = 0; i < 3; i++) fields[i] = (uint32_t)take_number(&line);
        ReportHeader header = {REPORT_MAGIC, fields[0], fields[1], fields[2]};
        for (int i = 0; i < AOC_COUNT(header.numbers); i++) header.numbers[i] = take_number(&line);
        Str texts[REPORT_TEXTS];
        for (int i = 0; i < REPORT_TEXTS; i++) {
            texts[i] = str_cut(&line, "|");
            header.lengths[i] = texts[i].len;
        }
        strbuf_add(&stream, ((Str){(const char *)&header, sizeof header}));
        for (int i = 0; i < REPORT_TEXTS; i++) strbuf_add(&stream, texts[i]);
    }
    return strbuf_str(&stream);
}

// After an empty line comes what a sanitizer or addr2line printed.
void fuzz_reports(Str bytes) {
    read_stream(bytes, bytes);
    Str lines = str_cut(&bytes, "\n\n");
    read_stream(stream_of(lines), bytes);
}
