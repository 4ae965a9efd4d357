#include "exec/outcome.h"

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

static Str copy_of(Str text) { return (Str){str_cstr(text), text.len}; }

static const char *copy_or_null(Str text) { return text.len ? str_cstr(text) : NULL; }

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
    case REPORT_PROGRESS:
    case REPORT_FRAME:
    case REPORT_KINDS: break;
    }
}
