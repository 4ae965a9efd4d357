// The part of macOS's header that the harness uses. ../macos.c has the stand-ins.
#pragma once

#include <stdint.h>

enum { PROC_PIDTASKINFO = 4 };

struct proc_taskinfo {
    int32_t pti_threadnum;
};

int proc_pidinfo(int pid, int flavor, uint64_t argument, void *buffer, int size);
