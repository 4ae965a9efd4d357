#include "base/machine.h"

#include <aoc/parallel.h>
#include <sys/utsname.h>
#include <time.h>
#include <unistd.h>

#include "base/file.h"
#include "base/system.h"
#include "base/text.h"

int machine_cores(void) { return parallel_threads(); }

int64_t machine_time_ns(void) {
    struct timespec now;
    clock_gettime(CLOCK_REALTIME, &now);
    return (int64_t)now.tv_sec * 1000000000 + now.tv_nsec;
}

int64_t machine_memory(void) {
    static int64_t memory;
    if (memory) return memory;
    memory = (int64_t)sysconf(_SC_PHYS_PAGES) * sysconf(_SC_PAGESIZE);
    Str text;
    int64_t allowed;
    if (file_read("/sys/fs/cgroup/memory.max", &text, &(Error){0}) &&
        str_to_int(str_trim(text), &allowed) && allowed < memory)
        memory = allowed;
    return memory;
}

const char *machine_features(void) { return system_processor_features(); }

const char *machine_processor(void) {
    const char *name = system_processor_name();
    return name ? name : "unknown processor";
}

const char *machine_system(void) {
    struct utsname name;
    return uname(&name) == 0 ? text_format("%s %s", name.sysname, name.machine) : "unknown";
}
