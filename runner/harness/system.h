// Everything in which Linux and macOS differ for a day program. No other file of the harness asks
// which system it is on.
#pragma once

#include <aoc/vec.h>
#include <sys/types.h>

// Whether heap.c can stand in front of the C library's malloc.
#ifdef __GLIBC__
#define SYSTEM_CAN_WRAP_MALLOC 1
#else
#define SYSTEM_CAN_WRAP_MALLOC 0
#endif

// Whether a program links although no library has a function that it declares as weak.
#ifdef __ELF__
#define SYSTEM_HAS_WEAK_REFERENCES 1
#else
#define SYSTEM_HAS_WEAK_REFERENCES 0
#endif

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

// Whether it surely has only ever had one. A signal handler may ask.
bool system_is_single_threaded(void) AOC_LINK(system_is_single_threaded);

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

// Where the program's own code lies, and how far that is from the addresses that its file gives.
typedef struct {
    uintptr_t start, end, shift;
    bool is_dynamic; // and not linked statically
} Image;

Image system_image(void) AOC_LINK(system_image);

// The C library's backtrace(), even if the day has a function of that name. musl has none, and then
// this returns 0.
int system_backtrace(void **frames, int most) AOC_LINK(system_backtrace);

// The instruction that a signal interrupted, from its handler's last argument; or 0.
uintptr_t system_interrupted_at(void *context) AOC_LINK(system_interrupted_at);

// Two ways to get SIGPROF every `ns`. The first keeps time well, but picks the first thread even if
// it only waits, and is false where there is none. The second ends the first. It picks a thread
// that is at work, but only as often as the kernel looks.
bool system_tick_by_clock(int64_t first_ns, int64_t ns) AOC_LINK(system_tick_by_clock);
void system_tick_at_work(int64_t ns) AOC_LINK(system_tick_at_work);

// Has exit() call a function if its status is not 0, where the C library can.
void system_on_failing_exit(void (*function)(void)) AOC_LINK(system_on_failing_exit);

typedef struct {
    void *(*malloc)(size_t), *(*calloc)(size_t, size_t), *(*realloc)(void *, size_t);
    void (*free)(void *);
} Allocator;

// The functions that heap.c stands in front of.
void system_find_allocator(Allocator *next) AOC_LINK(system_find_allocator);
