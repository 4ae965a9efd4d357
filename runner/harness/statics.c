// Undoes what a day did to its static variables, so that a counter starts again and a memo table is
// empty.
#include "harness.h"
#include "system.h"

// Beyond this, copying them back would sweep the caches and leave time for few samples.
enum { MOST_MIB = 16 };

struct Statics {
    Regions regions;
    char *copy; // of all the regions, one after another
};

void statics_restore(const Statics *statics) {
    const char *copy = statics->copy;
    vec_each(region, &statics->regions) {
        memcpy(region->start, copy, region->size);
        copy += region->size;
    }
}

// Changes one variable of each kind, and sees whether they all come back.
static bool restoring_works(const Statics *statics) {
    static volatile int initialised = 1, zeroed;
    static _Thread_local volatile int local_initialised = 1, local_zeroed;
    volatile int *probes[] = {&initialised, &zeroed, &local_initialised, &local_zeroed};
    int before[AOC_COUNT(probes)];
    for (int i = 0; i < AOC_COUNT(probes); i++) before[i] = (*probes[i])++;
    statics_restore(statics);
    for (int i = 0; i < AOC_COUNT(probes); i++)
        if (*probes[i] != before[i]) return false;
    return true;
}

const Statics *statics_save(const char **obstacle) {
    Statics *statics = arena_new(Statics, 1);
    statics->regions = system_statics();
    size_t size = 0;
    vec_each(region, &statics->regions) size += region->size;
    if (size > (size_t)MOST_MIB << 20) {
        *obstacle = str_format("it has %zu MiB of static variables", size >> 20).data;
        return NULL;
    }
    char *copy = statics->copy = arena_new(char, (ptrdiff_t)size);
    vec_each(region, &statics->regions) {
        memcpy(copy, region->start, region->size);
        copy += region->size;
    }
    *obstacle = "static variables cannot be restored on this system";
    return restoring_works(statics) ? statics : NULL;
}
