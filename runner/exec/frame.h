// The frames of a day's `.show`, as they come over the pipe.
#pragma once

#include "exec/request.h"

// Passes a REPORT_FRAME on to the task's `on_frame`, unless its sizes do not agree.
void frame_deliver(const Report *report, const ShowTask *task);
