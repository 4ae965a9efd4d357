#include "exec/frame.h"

#include <stdio.h>

void frame_deliver(const Report *report, const ShowTask *task) {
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
