// Everything in which Linux and macOS differ for a day program. No other file of the harness asks
// which system it is on.
#pragma once

#include <aoc/vec.h>
#include <sys/types.h>

// Makes this process die when its parent does, where the system can.
void system_follow_parent(void) AOC_LINK(system_follow_parent);

// The C library's fork(), even if the day has a function of that name.
pid_t system_fork(void) AOC_LINK(system_fork);

// Whether a constructor is called with the arguments of main().
bool system_passes_arguments(void) AOC_LINK(system_passes_arguments);

// Whether the processor stops a program that divides an integer by zero. arm64 gives 0 instead.
bool system_division_traps(void) AOC_LINK(system_division_traps);

// The number of threads in this process, or 0 if it is unknown.
int system_threads(void) AOC_LINK(system_threads);

// The most memory that this program has had in use. The second is quicker, but may include what the
// runner had in use when it started the program.
int64_t system_peak_bytes(void) AOC_LINK(system_peak_bytes);
int64_t system_rough_peak_bytes(void) AOC_LINK(system_rough_peak_bytes);

enum { SYSTEM_DESCRIPTORS = 1024 };

// Finds out which of the first descriptors are open.
void system_find_open(bool is_open[SYSTEM_DESCRIPTORS]) AOC_LINK(system_find_open);

typedef struct {
    char *start;
    size_t size;
} Region;

typedef Vec(Region) Regions;

// The memory that holds the program's static variables and this thread's thread-local ones.
Regions system_statics(void) AOC_LINK(system_statics);
