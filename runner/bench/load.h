// Notices other work on the machine, from the processor's time against the clock.
#pragma once

#include <stdint.h>

typedef struct {
    int64_t wall_ns, cpu_ns; // the second is that of the runner and of all that it has waited for
    int64_t machine_ns;      // see system_busy_ns()
} Usage;

// What other work did to the rounds of one variant. Empty when zeroed.
typedef struct {
    int rounds, disturbed;
    double worst_stretch;
    int64_t wall_ns, others_ns; // the second is the processor time that anyone else had meanwhile
} Load;

Usage load_usage_now(void);
void load_note_round(Load *load, Usage round_start);

// The factor by which the worst round was slowed, or 0 if the measurement is not disturbed. It is
// just 1 if the rounds never had to wait, but much of the rest of the machine was busy: that can
// slow them through a shared core or cache.
double load_factor(Load load);
