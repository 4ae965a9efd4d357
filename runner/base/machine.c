#include "base/machine.h"

#include <sys/utsname.h>
#include <time.h>
#include <unistd.h>
#if defined(__x86_64__) || defined(__i386__)
#include <cpuid.h>
#elif defined(__linux__)
#include <sys/auxv.h>
#endif
#ifdef __APPLE__
#include <sys/sysctl.h>
#endif

#include "base/file.h"
#include "base/text.h"

int machine_cores(void) {
    long cores = sysconf(_SC_NPROCESSORS_ONLN);
    return cores > 1 ? (int)cores : 1;
}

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

const char *machine_features(void) {
#if defined(__x86_64__) || defined(__i386__)
    // In a virtual machine each query is a slow trap, so there are just two.
    unsigned model, core, features[5], unused;
    __cpuid(1, model, core, features[0], features[1]);
    __cpuid_count(7, 0, unused, features[2], features[3], features[4]);
    return text_format("%x %x %x %x %x %x", model, features[0], features[1], features[2],
                       features[3], features[4]);
#elif defined(__linux__)
    return text_format("%lx %lx", getauxval(AT_HWCAP), getauxval(AT_HWCAP2));
#else
    return machine_processor();
#endif
}

const char *machine_processor(void) {
#ifdef __APPLE__
    char brand[128] = "";
    if (sysctlbyname("machdep.cpu.brand_string", brand, &(size_t){sizeof brand - 1}, NULL, 0) == 0)
        return str_cstr(str_of(brand));
#endif
    Str info = {0};
    file_read("/proc/cpuinfo", &info, &(Error){0});
    str_each_line(line, info) {
        Str name = str_trim(str_cut(&line, ":"));
        if (str_eq(name, "model name")) return str_cstr(str_trim(line));
        if (str_eq(name, "CPU part")) return text_format("ARM part %s", str_cstr(str_trim(line)));
    }
    return "unknown processor";
}

const char *machine_system(void) {
    struct utsname name;
    return uname(&name) == 0 ? text_format("%s %s", name.sysname, name.machine) : "unknown";
}
