#ifndef _GNU_SOURCE
#define _GNU_SOURCE
#endif
#include "system.h"

#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/time.h>
#include <unistd.h>

static int64_t most_resident(void) {
    struct rusage usage;
    return getrusage(RUSAGE_SELF, &usage) == 0 ? usage.ru_maxrss : 0;
}

static void tick_at_work(int64_t ns) {
    struct timeval gap = {.tv_usec = (int)(ns / 1000)};
    setitimer(ITIMER_PROF, &(struct itimerval){gap, gap}, NULL);
}

#ifdef __APPLE__

#include <execinfo.h>
#include <fcntl.h>
#include <libproc.h>
#include <sys/ucontext.h>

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
bool system_is_single_threaded(void) { return false; }
int system_backtrace(void **frames, int most) { return backtrace(frames, most); }
void system_on_failing_exit(void (*function)(void)) { (void)function; }
void system_tick_at_work(int64_t ns) { tick_at_work(ns); }

bool system_tick_by_clock(int64_t first_ns, int64_t ns) {
    (void)first_ns, (void)ns;
    return false;
}

uintptr_t system_interrupted_at(void *context) {
#if !defined(__MACH__) // the tests compile this branch on Linux too
    (void)context;
    return 0;
#elif defined(__aarch64__)
    return ((ucontext_t *)context)->uc_mcontext->__ss.__pc;
#else
    return ((ucontext_t *)context)->uc_mcontext->__ss.__rip;
#endif
}

Image system_image(void) {
    unsigned long size = 0;
    uintptr_t start = (uintptr_t)getsegmentdata(&_mh_execute_header, "__TEXT", &size);
    return (Image){start, start + size, start, true};
}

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

#include <dlfcn.h>
#include <link.h>
#include <poll.h>
#include <signal.h>
#include <sys/prctl.h>
#include <sys/syscall.h>
#include <time.h>
#include <ucontext.h>

void system_follow_parent(void) { prctl(PR_SET_PDEATHSIG, SIGKILL); }

#ifdef __GLIBC__
pid_t glibc_fork(void) __asm__("__fork");
pid_t system_fork(void) { return glibc_fork(); }
bool system_passes_arguments(void) { return true; }

int glibc_backtrace(void **frames, int most) __asm__("__backtrace");
int system_backtrace(void **frames, int most) { return glibc_backtrace(frames, most); }

// glibc passes the status to these functions, as it does to those of on_exit(): a name that a day
// may have taken.
int glibc_at_exit(void (*)(void *, int), void *, void *) __asm__("__cxa_atexit");
static void (*on_failing_exit)(void);

static void on_any_exit(void *unused, int status) {
    (void)unused;
    if (status != 0) on_failing_exit();
}

void system_on_failing_exit(void (*function)(void)) {
    on_failing_exit = function;
    glibc_at_exit(on_any_exit, NULL, NULL);
}

void *glibc_malloc(size_t) __asm__("__libc_malloc");
void *glibc_calloc(size_t, size_t) __asm__("__libc_calloc");
void *glibc_realloc(void *, size_t) __asm__("__libc_realloc");
void glibc_free(void *) __asm__("__libc_free");
#pragma weak dlsym // before 2.34 it is in a library of its own

// A library such as jemalloc may come before glibc. dlsym() itself may need memory.
void system_find_allocator(Allocator *next) {
    *next = (Allocator){glibc_malloc, glibc_calloc, glibc_realloc, glibc_free};
    if (!dlsym || !dlsym(RTLD_NEXT, "free")) return;
    *next = (Allocator){dlsym(RTLD_NEXT, "malloc"), dlsym(RTLD_NEXT, "calloc"),
                        dlsym(RTLD_NEXT, "realloc"), dlsym(RTLD_NEXT, "free")};
}
#else
pid_t system_fork(void) { return fork(); }
bool system_passes_arguments(void) { return false; }
void system_on_failing_exit(void (*function)(void)) { (void)function; }

int system_backtrace(void **frames, int most) {
    (void)frames, (void)most;
    return 0;
}
#endif

uintptr_t system_interrupted_at(void *context) {
    const mcontext_t *machine = &((ucontext_t *)context)->uc_mcontext;
#if defined(__x86_64__)
    return (uintptr_t)machine->gregs[REG_RIP];
#elif defined(__aarch64__)
    return machine->pc;
#else
    (void)machine;
    return 0;
#endif
}

// The kernel is called directly, since before 2.34 glibc has its timers in a library of their own.
static int clock_timer = -1;

bool system_tick_by_clock(int64_t first_ns, int64_t ns) {
    struct sigevent event = {.sigev_notify = SIGEV_SIGNAL, .sigev_signo = SIGPROF};
    struct itimerspec times = {{.tv_nsec = ns}, {.tv_nsec = first_ns}};
    return syscall(SYS_timer_create, CLOCK_MONOTONIC, &event, &clock_timer) == 0 &&
           syscall(SYS_timer_settime, clock_timer, 0, &times, NULL) == 0;
}

void system_tick_at_work(int64_t ns) {
    if (clock_timer >= 0) syscall(SYS_timer_delete, clock_timer);
    tick_at_work(ns);
}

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

bool system_is_single_threaded(void) { return &libc_single_threaded && libc_single_threaded; }

int system_threads(void) { return system_is_single_threaded() ? 1 : (int)own_status("Threads:"); }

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

static int find_image(struct dl_phdr_info *program, size_t info_size, void *found) {
    (void)info_size;
    Image *image = found;
    image->start = image->shift = program->dlpi_addr;
    for (int i = 0; i < program->dlpi_phnum; i++) {
        const ElfW(Phdr) *segment = &program->dlpi_phdr[i];
        image->is_dynamic |= segment->p_type == PT_INTERP;
        if (segment->p_type == PT_LOAD && segment->p_flags & PF_X)
            image->end = image->shift + segment->p_vaddr + segment->p_memsz;
    }
    return 1;
}

Image system_image(void) {
    Image image = {0};
    dl_iterate_phdr(find_image, &image);
    return image;
}

#endif

bool system_division_traps(void) {
#if defined(__x86_64__) || defined(__i386__)
    return true;
#else
    return false;
#endif
}
