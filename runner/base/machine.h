// Facts about this computer.
#pragma once

#include <aoc/base.h>

// The number of cores that this process may run on.
int machine_cores(void);

// The date in nanoseconds since 1970, on the clock that the times of files come from. Unlike
// clock_ns(), it can be set back.
int64_t machine_time_ns(void);

// Its memory in bytes, or the container's if that is less.
int64_t machine_memory(void);

// A text that differs between processors which -march=native treats differently. It is quick to
// get.
const char *machine_features(void);

// For people: the processor's model, and the system and architecture.
const char *machine_processor(void);
const char *machine_system(void);
