#include "aoc/cycle.h"

#include "aoc/math.h"

bool aoc_cycle_record(CycleLoop *loop, ptrdiff_t len, ptrdiff_t step, int64_t *held, int64_t value,
                      AocCaller caller) {
    if (loop->length) aoc_misuse(caller, "the cycle has been found already");
    if (step == len) {
        *held = value;
        return false;
    }
    *loop = (CycleLoop){step, len - step};
    if (__builtin_sub_overflow(value, *held, &loop->gain)) aoc_overflow(value, '-', *held, caller);
    return true;
}

ptrdiff_t aoc_cycle_index(CycleLoop loop, ptrdiff_t len, int64_t step, AocCaller caller) {
    if (step < 0) aoc_misuse(caller, "there is no step %lld", (long long)step);
    if (step < len) return step;
    if (!loop.length)
        aoc_misuse(caller, "step %lld is unknown: the first %td have no cycle", (long long)step,
                   len);
    return loop.start + (step - loop.start) % loop.length;
}

int64_t aoc_cycle_value(CycleLoop loop, int64_t step, int64_t first_value, AocCaller caller) {
    int64_t laps = loop.length && step > loop.start ? (step - loop.start) / loop.length : 0;
    return aoc_math_add(first_value, aoc_math_mul(laps, loop.gain, caller), caller);
}

int64_t aoc_cycle_visits(CycleLoop loop, ptrdiff_t len, ptrdiff_t index, int64_t steps,
                         AocCaller caller) {
    if (aoc_index(index, len, caller) >= steps) return 0;
    aoc_cycle_index(loop, len, steps - 1, caller); // the last step must be known
    return loop.length && index >= loop.start ? (steps - 1 - index) / loop.length + 1 : 1;
}
