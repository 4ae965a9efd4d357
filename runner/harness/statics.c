// Undoes what a day did to its static variables, so that a counter starts again and a memo table is
// empty. They lie in the program's writable segment and its thread-local block.
#ifndef _GNU_SOURCE
#define _GNU_SOURCE
#endif

#include <aoc/vec.h>

#include "harness.h"

// Beyond this, copying them back would sweep the caches and leave time for few samples.
enum { MOST_MIB = 16 };

typedef struct {
    char *start;
    size_t size;
    const char *copy;
} Region;

struct Statics {
    Vec(Region) regions;
};

#ifdef __linux__
#include <link.h>

// The program itself is the first object that is visited.
static int find_regions(struct dl_phdr_info *program, size_t info_size, void *found) {
    (void)info_size;
    Statics *statics = found;
    const ElfW(Phdr) *segments = program->dlpi_phdr, *end = segments + program->dlpi_phnum;
    uintptr_t sealed = 0; // the loader makes the start of the writable segment read-only
    for (const ElfW(Phdr) *segment = segments; segment < end; segment++)
        if (segment->p_type == PT_GNU_RELRO) sealed = segment->p_vaddr + segment->p_memsz;

    for (const ElfW(Phdr) *segment = segments; segment < end; segment++) {
        uintptr_t from = segment->p_vaddr > sealed ? segment->p_vaddr : sealed;
        uintptr_t to = segment->p_vaddr + segment->p_memsz;
        char *start = (char *)(program->dlpi_addr + from); // NOLINT(performance-no-int-to-ptr)
        if (segment->p_type == PT_LOAD && segment->p_flags & PF_W && from < to)
            vec_push(&statics->regions, (Region){start, to - from});
        if (segment->p_type == PT_TLS && program->dlpi_tls_data)
            vec_push(&statics->regions, (Region){program->dlpi_tls_data, segment->p_memsz});
    }
    return 1;
}
#endif

const Statics *statics_save(const char **obstacle) {
    Statics *statics = arena_new(Statics, 1);
#ifdef __linux__
    dl_iterate_phdr(find_regions, statics);
#endif
    size_t size = 0;
    vec_each(region, &statics->regions) size += region->size;
    if (size == 0 || size > (size_t)MOST_MIB << 20) {
        *obstacle = size ? str_format("it has %zu MiB of static variables", size >> 20).data
                         : "static variables cannot be restored on this system";
        return NULL;
    }
    vec_each(region, &statics->regions)
        region->copy = arena_copy(region->start, (ptrdiff_t)region->size);
    return statics;
}

void statics_restore(const Statics *statics) {
    vec_each(region, &statics->regions) memcpy(region->start, region->copy, region->size);
}
