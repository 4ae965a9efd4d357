#include "bench/load.h"

#include <aoc/clock.h>
#include <aoc/math.h>
#include <sys/resource.h>
#include <unistd.h>

#include "base/system.h"

enum { PROBE_NS = 15000000 };

// The system counts its busy time in steps of 10 ms.
enum { BUSY_ERROR_NS = 25000000 };

// The clock and the processor's time agree to within this factor on a quiet machine.
static const double QUIET_STRETCH = 1.15;

Usage load_usage_now(void) {
    struct rusage usages[2];
    getrusage(RUSAGE_SELF, &usages[0]);
    getrusage(RUSAGE_CHILDREN, &usages[1]);
    Usage now = {clock_ns(), .machine_ns = system_busy_ns()};
    for (int i = 0; i < 2; i++) {
        struct timeval user = usages[i].ru_utime, system = usages[i].ru_stime;
        now.cpu_ns += ((int64_t)user.tv_sec + system.tv_sec) * 1000000000 +
                      ((int64_t)user.tv_usec + system.tv_usec) * 1000;
    }
    return now;
}

// How many times as much time has passed on the clock as on the processor.
static double stretch_since(Usage start) {
    Usage now = load_usage_now();
    return (double)(now.wall_ns - start.wall_ns) /
           (double)math_max(now.cpu_ns - start.cpu_ns, 1000);
}

// The two times also differ for a day that sleeps or has threads. So the runner then spins for a
// moment, which shows whether a processor is free.
void load_note_round(Load *load, Usage round_start) {
    double stretch = stretch_since(round_start);
    Usage start = load_usage_now();
    load->rounds++;
    load->wall_ns += start.wall_ns - round_start.wall_ns;
    load->others_ns +=
        start.machine_ns - round_start.machine_ns - (start.cpu_ns - round_start.cpu_ns);
    if (stretch < QUIET_STRETCH && stretch > 1 / QUIET_STRETCH) return;
    while (clock_ns() < start.wall_ns + PROBE_NS ||
           load_usage_now().cpu_ns < start.cpu_ns + PROBE_NS / 3)
        continue;
    double probed = stretch_since(start);
    if (probed < QUIET_STRETCH) return;
    load->disturbed++;
    // The spin is too short to be exact, but it shows when most of the round's stretch is sleep.
    double by_others = math_max(probed, math_min(stretch, 2 * probed));
    load->worst_stretch = math_max(load->worst_stretch, by_others);
}

// The median and its interval are proof against a few bad rounds.
double load_factor(Load load) {
    if (4 * load.disturbed > load.rounds) return load.worst_stretch;
    return load.others_ns > load.wall_ns * sysconf(_SC_NPROCESSORS_ONLN) / 3 + BUSY_ERROR_NS;
}
