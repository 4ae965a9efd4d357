#include "exec/outcome.h"

#include <stdio.h>

Take outcome_take_report(Str *rest, Report *report) {
    ReportHeader header;
    if (rest->len < (ptrdiff_t)sizeof header) return TAKE_INCOMPLETE;
    memcpy(&header, rest->data, sizeof header);
    if (header.magic != REPORT_MAGIC || header.kind >= REPORT_KINDS || header.step >= STEP_COUNT)
        return TAKE_GARBLED;

    *report = (Report){(ReportKind)header.kind, (int)header.step, header.flags};
    memcpy(report->numbers, header.numbers, sizeof header.numbers);
    Str after = str_slice(*rest, sizeof header, rest->len);
    for (int i = 0; i < REPORT_TEXTS; i++) {
        int64_t len = header.lengths[i];
        if (len < 0 || len > INT32_MAX) return TAKE_GARBLED;
        if (len > after.len) return TAKE_INCOMPLETE;
        report->texts[i] = str_slice(after, 0, len);
        after = str_slice(after, len, after.len);
    }
    *rest = after;
    return TAKE_WHOLE;
}

bool outcome_ran_out(const Step *step) {
    return step->state == STEP_OUT_OF_MEMORY ||
           (step->state == STEP_FAILED && step->failure == AOC_EXHAUSTED);
}

static Str copy_of(Str text) { return (Str){str_cstr(text), text.len}; }

static const char *copy_or_null(Str text) { return text.len ? str_cstr(text) : NULL; }

static void note_stack(Outcome *outcome, const Report *report) {
    enum { MOST_BITS = 48 }; // so that no sum of them overflows
    const int64_t *numbers = report->numbers;
    Stack stack = {report->flags, .amount = numbers[0],
                   .block_size = numbers[1] > 1 ? numbers[1] : 1, .block = (uint64_t)numbers[2]};
    Str bytes = str_slice(report->texts[0], 0, sizeof stack.addresses);
    if ((uint64_t)stack.amount >> MOST_BITS) return;
    if (bytes.len > 0) memcpy(stack.addresses, bytes.data, (size_t)bytes.len);
    stack.depth = (int)(bytes.len / (ptrdiff_t)sizeof *stack.addresses);
    Stacks *list = stack.flags & STACK_LAST   ? &outcome->last_stacks[report->step]
                   : stack.flags & STACK_HELD ? &outcome->held[report->step]
                                              : &outcome->profile;
    vec_push(list, stack);
}

static void note_freed(Stacks *held, const Report *report) {
    uint64_t block = (uint64_t)report->numbers[0], moved = (uint64_t)report->numbers[1];
    for (ptrdiff_t i = held->len; i-- > 0;) {
        Stack *stack = &held->items[i];
        bool named = report->flags & STACK_ARENA
                         ? stack->flags & STACK_ARENA && stack->block >= block
                         : stack->block == block;
        if (named && moved) stack->block = moved;
        if (named && !moved) *stack = held->items[--held->len];
    }
}

void outcome_note(Outcome *outcome, const Report *report) {
    Step *step = &outcome->steps[report->step];
    const int64_t *numbers = report->numbers;
    const Str *texts = report->texts;
    bool open = step->state <= STEP_RUNNING; // the first ending counts: a limit, say, not the kill
    switch (report->kind) {
    case REPORT_HELLO:
        outcome->features = report->flags;
        outcome->sample_size = (int)numbers[0];
        break;
    case REPORT_BEGIN:
        if (open) step->state = STEP_RUNNING;
        outcome->held[report->step] = vec_copy(&outcome->held[STEP_PREPARE]);
        if (report->step > STEP_PREPARE && outcome->steps[STEP_PREPARE].state <= STEP_RUNNING)
            outcome->steps[STEP_PREPARE].state = STEP_DONE;
        break;
    case REPORT_DONE:
        if (open)
            *step = (Step){STEP_DONE,
                           .ns = numbers[0],
                           .peak_bytes = numbers[1],
                           .flags = report->flags,
                           .answer = copy_of(texts[0]),
                           .note = copy_of(texts[1]),
                           .picture = copy_of(texts[2])};
        break;
    case REPORT_FAILURE:
        if (open)
            *step = (Step){STEP_FAILED,
                           .failure = (AocFailureKind)numbers[0],
                           .line = numbers[1],
                           .message = str_cstr(texts[0]),
                           .file = copy_or_null(texts[1]),
                           .param = copy_or_null(texts[2])};
        break;
    case REPORT_ENDED:
        if (open) *step = (Step){STEP_DIED, (int)numbers[0]};
        break;
    case REPORT_PARAM:
        params_set(&outcome->params_read, str_cstr(texts[0]), str_cstr(texts[1]));
        break;
    case REPORT_SAMPLES:
        if (open) step->state = STEP_DONE;
        step->median_ns = numbers[0];
        step->min_ns = numbers[1];
        step->samples = numbers[2];
        step->coarse_ns = numbers[3];
        break;
    case REPORT_WARNING:
        warnings_add(&outcome->warnings[report->step],
                     (Warning){str_cstr(texts[0]), copy_or_null(texts[1]), numbers[0]});
        break;
    case REPORT_STACK: note_stack(outcome, report); break;
    case REPORT_FREED: note_freed(&outcome->held[report->step], report); break;
    case REPORT_PROGRESS:
    case REPORT_FRAME:
    case REPORT_KINDS: break;
    }
}

void outcome_deliver_frame(const Report *report, const ShowTask *task) {
    const int64_t *numbers = report->numbers;
    for (int i = 0; i < 4; i++)
        if (numbers[i] < (i < 2 ? 0 : INT32_MIN) || numbers[i] > INT32_MAX) return;
    Str cells = report->texts[0], colours = report->texts[1];
    uint32_t palette[256]; // the report's bytes are not aligned
    if (numbers[0] * numbers[1] != cells.len || (colours.len > 0 && colours.len != sizeof palette))
        return;

    if (colours.len > 0) memcpy(palette, colours.data, sizeof palette);
    char caption[1024];
    snprintf(caption, sizeof caption, "%.*s", STR_ARG(report->texts[2]));
    ShowFrame frame = {.grid = {(char *)cells.data, (int)numbers[0], (int)numbers[1]},
                       .palette = colours.len > 0 ? palette : NULL,
                       .origin = {(int)numbers[2], (int)numbers[3]},
                       .caption = caption};
    task->on_frame(&frame, task->context);
}
