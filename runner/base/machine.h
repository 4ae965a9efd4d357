// What this computer has.
#pragma once

#include <aoc/base.h>

int machine_cores(void);

// Its date in Unix nanoseconds, as the times of files count. Unlike clock_ns(), it can be set back.
int64_t machine_time_ns(void);

// Its memory in bytes, or the container's if that is less.
int64_t machine_memory(void);

// Differs between processors that -march=native would treat differently. It is quick.
const char *machine_features(void);

// For people: the processor's model, and the system and architecture.
const char *machine_processor(void);
const char *machine_system(void);
