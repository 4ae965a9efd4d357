#ifndef _GNU_SOURCE
#define _GNU_SOURCE
#endif
#include "system.h"

#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <unistd.h>

static int64_t most_resident(void) {
    struct rusage usage;
    return getrusage(RUSAGE_SELF, &usage) == 0 ? usage.ru_maxrss : 0;
}

#ifdef __APPLE__

#include <fcntl.h>
#include <libproc.h>

// These are from <mach-o/getsect.h> and <mach-o/ldsyms.h>, which zig's copy of the headers lacks.
struct mach_header_64;
extern const struct mach_header_64 _mh_execute_header;
uint8_t *getsegmentdata(const struct mach_header_64 *header, const char *segment,
                        unsigned long *size);
uint8_t *getsectiondata(const struct mach_header_64 *header, const char *segment,
                        const char *section, unsigned long *size);

void system_follow_parent(void) {}
pid_t system_fork(void) { return fork(); }
bool system_passes_arguments(void) { return true; }

int system_threads(void) {
    struct proc_taskinfo info = {0};
    proc_pidinfo(getpid(), PROC_PIDTASKINFO, 0, &info, sizeof info);
    return info.pti_threadnum;
}

int64_t system_peak_bytes(void) { return most_resident(); }
int64_t system_rough_peak_bytes(void) { return most_resident(); }

void system_find_open(bool is_open[SYSTEM_DESCRIPTORS]) {
    for (int fd = 0; fd < SYSTEM_DESCRIPTORS; fd++) is_open[fd] = fcntl(fd, F_GETFD) >= 0;
}

static Region section_of(const char *name) {
    unsigned long size = 0;
    char *start = (char *)getsectiondata(&_mh_execute_header, "__DATA", name, &size);
    return (Region){start, start ? size : 0};
}

// A thread's block is laid out like the two sections that it is made from. So the place of this
// variable's first value in those sections tells where the block starts.
static _Thread_local char landmark[] = "aoc: where are the thread-locals?";

Regions system_statics(void) {
    Regions regions = {0};
    unsigned long size = 0;
    char *data = (char *)getsegmentdata(&_mh_execute_header, "__DATA", &size);
    if (data) vec_push(&regions, (Region){data, size});

    Region first = section_of("__thread_data"), zeroed = section_of("__thread_bss");
    const char *found =
        first.start ? memmem(first.start, first.size, landmark, sizeof landmark) : NULL;
    size = zeroed.start ? (size_t)(zeroed.start - first.start) + zeroed.size : first.size;
    if (found) vec_push(&regions, (Region){landmark - (found - first.start), size});
    return regions;
}

#else

#include <link.h>
#include <poll.h>
#include <signal.h>
#include <sys/prctl.h>

void system_follow_parent(void) { prctl(PR_SET_PDEATHSIG, SIGKILL); }

#ifdef __GLIBC__
pid_t glibc_fork(void) __asm__("__fork");
pid_t system_fork(void) { return glibc_fork(); }
bool system_passes_arguments(void) { return true; }
#else
pid_t system_fork(void) { return fork(); }
bool system_passes_arguments(void) { return false; }
#endif

static int64_t own_status(const char *field) {
    char status[4096] = "";
    FILE *file = fopen("/proc/self/status", "r");
    const char *line =
        file && fread(status, 1, sizeof status - 1, file) ? strstr(status, field) : NULL;
    if (file) fclose(file);
    return line ? strtoll(line + strlen(field), NULL, 10) : 0;
}

// glibc sets this while no thread has ever been started, which saves reading /proc on most runs.
extern char libc_single_threaded __asm__("__libc_single_threaded") __attribute__((weak));

int system_threads(void) {
    return &libc_single_threaded && libc_single_threaded ? 1 : (int)own_status("Threads:");
}

int64_t system_rough_peak_bytes(void) { return most_resident() * 1024; }

int64_t system_peak_bytes(void) {
    int64_t kib = own_status("VmHWM:");
    return kib ? kib * 1024 : system_rough_peak_bytes();
}

// One call asks about all of them, but it may not name more than the process can have.
void system_find_open(bool is_open[SYSTEM_DESCRIPTORS]) {
    struct pollfd asked[SYSTEM_DESCRIPTORS];
    int count = sysconf(_SC_OPEN_MAX) < AOC_COUNT(asked) ? (int)sysconf(_SC_OPEN_MAX)
                                                         : (int)AOC_COUNT(asked);
    for (int fd = 0; fd < count; fd++) asked[fd] = (struct pollfd){fd};
    ppoll(asked, (nfds_t)count, &(struct timespec){0}, NULL);
    for (int fd = 0; fd < SYSTEM_DESCRIPTORS; fd++)
        is_open[fd] = fd < count && !(asked[fd].revents & POLLNVAL);
}

// The program itself is the first object that is visited.
static int add_regions(struct dl_phdr_info *program, size_t info_size, void *found) {
    (void)info_size;
    Regions *regions = found;
    const ElfW(Phdr) *segments = program->dlpi_phdr, *end = segments + program->dlpi_phnum;
    uintptr_t sealed = 0; // the loader makes the start of the writable segment read-only
    for (const ElfW(Phdr) *segment = segments; segment < end; segment++)
        if (segment->p_type == PT_GNU_RELRO) sealed = segment->p_vaddr + segment->p_memsz;

    for (const ElfW(Phdr) *segment = segments; segment < end; segment++) {
        uintptr_t from = segment->p_vaddr > sealed ? segment->p_vaddr : sealed;
        uintptr_t to = segment->p_vaddr + segment->p_memsz;
        char *start = (char *)(program->dlpi_addr + from); // NOLINT(performance-no-int-to-ptr)
        if (segment->p_type == PT_LOAD && segment->p_flags & PF_W && from < to)
            vec_push(regions, (Region){start, to - from});
        if (segment->p_type == PT_TLS && program->dlpi_tls_data)
            vec_push(regions, (Region){program->dlpi_tls_data, segment->p_memsz});
    }
    return 1;
}

Regions system_statics(void) {
    Regions regions = {0};
    dl_iterate_phdr(add_regions, &regions);
    return regions;
}

#endif

bool system_division_traps(void) {
#if defined(__x86_64__) || defined(__i386__)
    return true;
#else
    return false;
#endif
}
