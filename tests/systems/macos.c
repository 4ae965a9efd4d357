// Runs the macOS half of the harness's system.c here. The functions below describe this ELF program
// as macOS describes one of its own.
#include <libproc.h>
#include <link.h>

#include "harness.h"
#include "support/support.h"
#include "system.h"

extern uint8_t __data_start[], _end[];

uint8_t *getsegmentdata(const void *header, const char *segment, unsigned long *size);
uint8_t *getsectiondata(const void *header, const char *segment, const char *section,
                        unsigned long *size);

const char _mh_execute_header;
static const char *hidden = ""; // a segment or a section that is not to be found

int proc_pidinfo(int pid, int flavor, uint64_t argument, void *buffer, int size) {
    ck_assert(pid > 0 && flavor == PROC_PIDTASKINFO && argument == 0);
    *(struct proc_taskinfo *)buffer = (struct proc_taskinfo){3};
    return size;
}

uint8_t *getsegmentdata(const void *header, const char *segment, unsigned long *size) {
    ck_assert(header == &_mh_execute_header && str_eq(segment, "__DATA"));
    *size = (uintptr_t)_end - (uintptr_t)__data_start;
    return str_eq(segment, hidden) ? NULL : __data_start;
}

static int find_thread_locals(struct dl_phdr_info *program, size_t size, void *found) {
    (void)size;
    for (int i = 0; i < program->dlpi_phnum; i++) {
        ElfW(Phdr) segment = program->dlpi_phdr[i];
        segment.p_vaddr += program->dlpi_addr;
        if (segment.p_type == PT_TLS) *(ElfW(Phdr) *)found = segment;
    }
    return 1;
}

uint8_t *getsectiondata(const void *header, const char *segment, const char *section,
                        unsigned long *size) {
    ck_assert(header == &_mh_execute_header && str_eq(segment, "__DATA"));
    ElfW(Phdr) locals = {0};
    dl_iterate_phdr(find_thread_locals, &locals);
    bool zeroed = str_eq(section, "__thread_bss");
    *size = zeroed ? locals.p_memsz - locals.p_filesz : locals.p_filesz;
    uintptr_t start = locals.p_vaddr + (zeroed ? locals.p_filesz : 0);
    return str_eq(section, hidden) ? NULL : (uint8_t *)start; // NOLINT(performance-no-int-to-ptr)
}

static volatile int counter = 5, memo[1000];
static _Thread_local volatile int own_counter = 6, own_memo[1000];

START_TEST(statics_and_thread_locals_come_back) {
    const char *obstacle;
    const Statics *statics = statics_save(&obstacle);
    ck_assert_ptr_nonnull(statics);
    counter = memo[999] = own_counter = own_memo[999] = -1;
    statics_restore(statics);
    ck_assert(counter == 5 && memo[999] == 0 && own_counter == 6 && own_memo[999] == 0);
}

START_TEST(a_layout_that_is_not_as_expected_is_noticed) {
    const char *obstacle = "";
    const char *const names[] = {"__DATA", "__thread_data", "__thread_bss"};
    for (int i = 0; i < AOC_COUNT(names); i++) {
        hidden = names[i];
        ck_assert_ptr_null(statics_save(&obstacle));
        assert_contains(obstacle, "cannot be restored");
    }
}

START_TEST(threads_and_descriptors_are_found_without_proc) {
    ck_assert_int_eq(system_threads(), 3);
    bool is_open[SYSTEM_DESCRIPTORS];
    FILE *file = tmpfile();
    int fd = fileno(file);
    system_find_open(is_open);
    ck_assert(is_open[fd]);
    fclose(file);
    system_find_open(is_open);
    ck_assert(!is_open[fd]);
}

TEST_SUITE("macos", statics_and_thread_locals_come_back,
           a_layout_that_is_not_as_expected_is_noticed,
           threads_and_descriptors_are_found_without_proc)
