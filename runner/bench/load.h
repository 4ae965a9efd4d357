// Notices other work on the machine, from the processor's time against the clock.
#pragma once

#include <stdint.h>

typedef struct {
    int64_t wall_ns, cpu_ns; // the second is that of the runner and of all that it has waited for
} Usage;

// What other work did to the rounds of one variant. Empty when zeroed.
typedef struct {
    int rounds, disturbed;
    double worst_stretch;
} Load;

Usage load_usage_now(void);
void load_note_round(Load *load, Usage round_start);

// The factor by which the worst round was slowed, or 0 if the measurement is not disturbed.
double load_factor(Load load);
