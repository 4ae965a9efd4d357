// The day interface: answers, parameters, and every way to fail.
#include "tour.h"

#include <aoc/host.h>

StrBuf transcript;

void see(const char *source, const int64_t *values, ptrdiff_t count) {
    strbuf_format(&transcript, "%.50s ->", source);
    for (ptrdiff_t i = 0; i < count; i++) strbuf_format(&transcript, " %" PRId64, values[i]);
    strbuf_put(&transcript, '\n');
}

void see_text(const char *source, Str text) {
    strbuf_format(&transcript, "%.50s -> <", source);
    for (ptrdiff_t i = 0; i < text.len; i++)
        strbuf_put(&transcript, text.data[i] == '\n' ? '/' : text.data[i]);
    strbuf_add(&transcript, ">\n");
}

static void on_param(const char *name, const char *value) { SEE(name[0], value[0]); }
static void on_progress(int64_t done, int64_t total, const char *remark) {
    SEE(done, total, remark[0]);
}
static void on_frame(const ShowFrame *frame) {
    SEE(frame->grid.width, !frame->palette, XY(frame->origin), frame->caption[0]);
}

static void tour_host(void) {
    AocParam params[] = {{"size", "12", false}};
    AocHost host = {params, 1, on_param, on_progress, on_frame};
    Puzzle own = {{"a\nb\n", 4}, NULL, &host};
    SEE(puzzle_param_int(&own, "size", 3));
    puzzle_progress(&own, 1, 2, "half");
    ShowFrame frame = {grid_new(2, 1, '#'), NULL, {3, 4}, "frame"};
    host.on_frame(&frame);
    SEE(host.param_count, host.params->read, params->name[0], params->value[0]);
    SEE(host.on_param == on_param, host.on_progress == on_progress);
    AocFailure failure = {AOC_REJECTED, "no", NULL, own.input.data + 2, 0};
    SEE(aoc_rejected_line(&failure, (Str){own.input.data, 4}));
    SEE(failure.kind, failure.message[0], !failure.file, *failure.at, failure.line);
    AnswerCheck check = {&own, 2, {"a", 1}, {"bc", 2}};
    PuzzleGenerator generator = {&own, 5, 6, stdout};
    SEE(check.part, check.answer.len, check.expected.len, generator.seed, generator.size);
    AocDay day = {.sample_size = 9, .prepare = NULL, .check = NULL, .generate = NULL, .show = NULL};
    extern const AocDay AOC_DAY_SYMBOL;
    SEE(day.sample_size, AOC_DAY_SYMBOL.sample_size);
}

static void tour_answers(Puzzle *puzzle) {
    Answer answer = {AOC_SIGNED, false, 42, {NULL, 0}, "note"};
    SEE(answer.kind, answer.approximate, answer.number, answer.text.len, answer.note[0]);
    SEE_TEXT(answer_string((Answer){AOC_UNSIGNED, false, 7}));
    SEE_TEXT(answer_string(answer_int(-5)));
    SEE_TEXT(answer_string(answer_uint(UINT64_MAX)));
    SEE_TEXT(answer_string(answer_text("%d,%s", 1, "x")));
    SEE_TEXT(answer_string(answer_str((AocStr){"abc", 2})));
    Str picture = grid_text(letters_draw("HE"));
    SEE_TEXT(answer_string(answer_picture((AocStr){picture.data, picture.len})));
    SEE_TEXT(answer_note((Answer){AOC_SIGNED, false, 1}, "%d left", 3).note);
    SEE(answer_approximate((Answer){AOC_SIGNED, false, 1}).approximate, answer_unsolved().kind);
    SEE((AocAnswerKind)AOC_UNSOLVED, AOC_SIGNED, AOC_UNSIGNED, AOC_TEXT, AOC_PICTURE);
    SEE((AocFailureKind)AOC_REJECTED, AOC_DECLINED, AOC_MISUSED, AOC_EXHAUSTED);
    SEE(puzzle_param_int(puzzle, "row", 1), puzzle_param_int_in(puzzle, "depth", 4, 0, 9));
    SEE(puzzle_param_real(puzzle, "share", 0.5) * 100);
    SEE_TEXT(puzzle_param_text(puzzle, "word", "none"));
    puzzle_params_done(puzzle);
    AocCaller here = AOC_HERE, there = {"file.c", 3};
    SEE(here.line, there.file[0], aoc_index(1, 2, (AocCaller){"a", 1}), aoc_int64(3U));
    SEE(aoc_nonempty(2, "pop", AOC_HERE), AOC_COUNT("abc"), AOC_SANITIZED * 0);
    AOC_ASSERT(point_eq((Point){1, 2}, (Point){1, 2}));
}

static Answer part1(Puzzle *puzzle) {
    tour_answers(puzzle);
    tour_host();
    tour_addresses();
    tour_containers();
    tour_grids();
    tour_names();
    tour_numbers();
    tour_text();
    return answer_str(str_trim(strbuf_str(&transcript)));
}

AOC_PRINTF(1) static void give_up(const char *format, ...) {
    va_list args;
    va_start(args, format);
    aoc_vfail((AocFailure){AOC_DECLINED, NULL}, format, args);
}

// The input's first word says how this part ends.
static Answer part2(Puzzle *puzzle) {
    Str rest = puzzle->input, ending = str_cut(&rest, "\n");
    if (str_eq(ending, "puzzle_reject")) puzzle_reject(puzzle, 2, "own words %d", 1);
    if (str_eq(ending, "str_reject")) str_reject((Str){rest.data, 1}, "own words %d", 1);
    if (str_eq(ending, "grid_reject"))
        grid_reject(grid_parse(rest, NULL), (Point){1, 0}, "own words %d", 1);
    if (str_eq(ending, "aoc_fail"))
        aoc_fail((AocFailure){.kind = AOC_REJECTED, .line = 2}, "own words %d", 1);
    if (str_eq(ending, "aoc_misuse")) aoc_misuse(AOC_HERE, "own words %d", 1);
    if (str_eq(ending, "aoc_vfail")) give_up("own words %d", 1);
    if (str_eq(ending, "puzzle_decline")) puzzle_decline(puzzle, "own words %d", 1);
    if (str_eq(ending, "approximate")) return answer_approximate(answer_int(1));
    return answer_note(answer_text(" a \"quoted\" #answer; "), "own words %d", 1);
}

AOC_DAY(.part1 = part1, .part2 = part2);
