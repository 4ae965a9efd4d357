#include "model/timing.h"

#include <jansson.h>

const char *timing_method_name(TimingMethod method) {
    return method == TIMING_IN_PROCESS ? "in-process" : "process-per-sample";
}

static json_t *bound_to_json(int64_t ns) { return ns ? json_integer(ns) : json_null(); }

json_t *timing_to_json(Timing time) {
    if (time.samples == 0) return json_pack("{sI}", "ns", (json_int_t)time.ns);
    return json_pack("{sI so so sI sI sI so*}", "ns", (json_int_t)time.ns, "low_ns",
                     bound_to_json(time.low_ns), "high_ns", bound_to_json(time.high_ns), "min_ns",
                     (json_int_t)time.min_ns, "samples", (json_int_t)time.samples, "peak_bytes",
                     (json_int_t)time.peak_bytes, "load",
                     time.load > 0 ? json_real(time.load) : NULL);
}

void timing_add(Timing *total, Timing step) {
    total->ns += step.ns;
    if (step.peak_bytes > total->peak_bytes) total->peak_bytes = step.peak_bytes;
}
