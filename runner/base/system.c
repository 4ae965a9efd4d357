#include "base/system.h"

#include <aoc/str.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "base/text.h"

#ifdef __APPLE__

#include <libproc.h>
#include <mach-o/dyld.h>
#include <sys/select.h>
#include <sys/sysctl.h>

const System SYSTEM = {
#ifdef __aarch64__
    .native_flag = "-mcpu=native",
    .package_prefix = "/opt/homebrew",
#else
    .native_flag = "-march=native",
#endif
    .iconv_flag = "-liconv",
    .opener = "open",
    .utf8_locale = "en_US.UTF-8",
};

struct timespec system_modified(const struct stat *info) {
    return info->st_mtimespec;
}
struct timespec system_changed(const struct stat *info) {
    return info->st_ctimespec;
}

int system_memory_file(void) { return -1; }

int system_folder_reports(void) { return -1; }

void system_report_folder(int reports, const char *folder) { (void)reports, (void)folder; }

// Here poll() does not work on terminals.
int system_await_input(const int *fds, int count, const struct timespec *wait,
                       const sigset_t *signals) {
    fd_set set;
    FD_ZERO(&set);
    for (int i = 0; i < count; i++)
        if (fds[i] >= 0) FD_SET(fds[i], &set);
    if (pselect(FD_SETSIZE, &set, NULL, NULL, wait, signals) < 0) return -1;
    int ready = 0;
    for (int i = 0; i < count; i++) ready |= (fds[i] >= 0 && FD_ISSET(fds[i], &set)) << i;
    return ready;
}

bool system_own_path(char *path, size_t size) {
    return _NSGetExecutablePath(path, &(uint32_t){(uint32_t)size}) == 0;
}

void system_spawn_in(posix_spawn_file_actions_t *actions, const char *folder) {
#if __MAC_OS_X_VERSION_MIN_REQUIRED >= 260000
    posix_spawn_file_actions_addchdir(actions, folder);
#else
    posix_spawn_file_actions_addchdir_np(actions, folder);
#endif
}

const char *system_processor_name(void) {
    char name[128] = "";
    sysctlbyname("machdep.cpu.brand_string", name, &(size_t){sizeof name - 1}, NULL, 0);
    return *name ? str_cstr(str_of(name)) : NULL;
}

const char *system_processor_features(void) { return str_cstr(str_of(system_processor_name())); }

Pids system_group_members(pid_t leader) {
    pid_t found[1024];
    int count = proc_listpgrppids(leader, found, sizeof found);
    Pids members = {0};
    for (int i = 0; i < count; i++) vec_push(&members, found[i]);
    return members;
}

static struct rusage_info_v0 usage_of(pid_t pid) {
    struct rusage_info_v0 usage = {0};
    proc_pid_rusage(pid, RUSAGE_INFO_V0, (rusage_info_t *)&usage);
    return usage;
}

int64_t system_resident_bytes(pid_t pid) { return (int64_t)usage_of(pid).ri_resident_size; }
int64_t system_proportional_bytes(pid_t pid) { return (int64_t)usage_of(pid).ri_phys_footprint; }

int64_t system_busy_ns(void) { return 0; }

LockHolder system_lock_holder(int fd) { return (void)fd, (LockHolder){0}; }

#else

#include <dirent.h>
#include <poll.h>
#include <sys/auxv.h>
#include <sys/inotify.h>
#include <sys/mman.h>

const System SYSTEM = {
    .native_flag = "-march=native",
    .opener = "xdg-open",
    .utf8_locale = "C.UTF-8",
};

struct timespec system_modified(const struct stat *info) {
    return info->st_mtim;
}
struct timespec system_changed(const struct stat *info) {
    return info->st_ctim;
}

int system_memory_file(void) { return memfd_create("aoc", MFD_CLOEXEC); }

int system_folder_reports(void) { return inotify_init1(IN_NONBLOCK | IN_CLOEXEC); }

void system_report_folder(int reports, const char *folder) {
    inotify_add_watch(reports, folder,
                      IN_CLOSE_WRITE | IN_MOVE | IN_CREATE | IN_DELETE | IN_ATTRIB);
}

int system_await_input(const int *fds, int count, const struct timespec *wait,
                       const sigset_t *signals) {
    struct pollfd asked[SYSTEM_MOST_AWAITED];
    AOC_ASSERT(count <= SYSTEM_MOST_AWAITED);
    for (int i = 0; i < count; i++) asked[i] = (struct pollfd){fds[i], POLLIN};
    if (ppoll(asked, (nfds_t)count, wait, signals) < 0) return -1;
    int ready = 0;
    for (int i = 0; i < count; i++) ready |= (asked[i].revents != 0) << i;
    return ready;
}

bool system_own_path(char *path, size_t size) {
    return readlink("/proc/self/exe", path, size - 1) > 0;
}

void system_spawn_in(posix_spawn_file_actions_t *actions, const char *folder) {
    posix_spawn_file_actions_addchdir_np(actions, folder);
}

// The first value with a name, in a file whose lines read "NAME: VALUE"; or NULL.
static const char *field_of(const char *path, const char *name) {
    FILE *file = fopen(path, "re");
    if (!file) return NULL;
    const char *value = NULL;
    for (char row[256]; !value && fgets(row, sizeof row, file);) {
        Str rest = str_of(row);
        if (str_eq(str_trim(str_cut(&rest, ":")), name)) value = str_cstr(str_trim(rest));
    }
    fclose(file);
    return value;
}

const char *system_processor_name(void) {
    const char *name = field_of("/proc/cpuinfo", "model name");
    if (name) return name;
    const char *part = field_of("/proc/cpuinfo", "CPU part");
    return part ? text_format("ARM part %s", part) : NULL;
}

#if defined(__x86_64__) || defined(__i386__)
#include <cpuid.h>

// In a virtual machine each query is a slow trap, so there are just two.
const char *system_processor_features(void) {
    unsigned model, core, features[5], unused;
    __cpuid(1, model, core, features[0], features[1]);
    __cpuid_count(7, 0, unused, features[2], features[3], features[4]);
    return text_format("%x %x %x %x %x %x", model, features[0], features[1], features[2],
                       features[3], features[4]);
}
#else
const char *system_processor_features(void) {
    return text_format("%lx %lx", getauxval(AT_HWCAP), getauxval(AT_HWCAP2));
}
#endif

Pids system_group_members(pid_t leader) {
    Pids members = {0};
    DIR *processes = opendir("/proc");
    if (!processes) return members;
    for (const struct dirent *entry; (entry = readdir(processes));) {
        pid_t pid = (pid_t)strtol(entry->d_name, NULL, 10);
        if (pid > 0 && getpgid(pid) == leader) vec_push(&members, pid);
    }
    closedir(processes);
    return members;
}

static int64_t bytes_of(pid_t pid, const char *file, const char *name) {
    const char *kib = field_of(text_format("/proc/%ld/%s", (long)pid, file), name);
    return kib ? strtoll(kib, NULL, 10) * 1024 : 0;
}

int64_t system_resident_bytes(pid_t pid) { return bytes_of(pid, "status", "VmRSS"); }

int64_t system_proportional_bytes(pid_t pid) {
    int64_t bytes = bytes_of(pid, "smaps_rollup", "Pss");
    return bytes ? bytes : system_resident_bytes(pid); // that file is new in Linux 4.14
}

int64_t system_busy_ns(void) {
    FILE *file = fopen("/proc/stat", "re");
    if (!file) return 0;
    long long user, nice, system, stolen;
    int found =
        fscanf(file, "cpu %lld %lld %lld %*s %*s %*s %*s %lld", &user, &nice, &system, &stolen);
    fclose(file);
    return found == 4 ? (user + nice + system + stolen) * (1000000000 / sysconf(_SC_CLK_TCK)) : 0;
}

// A line reads "1: FLOCK ADVISORY WRITE PID MAJOR:MINOR:INODE 0 EOF". The device is ignored, since
// on btrfs and overlays fstat() gives another.
LockHolder system_lock_holder(int fd) {
    struct stat info;
    FILE *locks = fstat(fd, &info) == 0 ? fopen("/proc/locks", "re") : NULL;
    if (!locks) return (LockHolder){0};
    const char *inode = text_format(":%llu ", (unsigned long long)info.st_ino);
    long pid = 0;
    for (char row[256]; !pid && fgets(row, sizeof row, locks);) {
        const char *kind = strstr(row, " WRITE ");
        if (kind && strstr(row, ": FLOCK ") && strstr(kind, inode))
            pid = strtol(kind + strlen(" WRITE "), NULL, 10);
    }
    fclose(locks);
    const char *state = field_of(text_format("/proc/%ld/status", pid), "State");
    return (LockHolder){(pid_t)pid, state && (*state == 'T' || *state == 't')};
}

#endif
