// Keeps the cache within its limit, by removing what was used longest ago. No lock is needed:
// whoever uses a file first touches its manifest, and a file without a manifest is made again.
#include <stdio.h>
#include <unistd.h>

#include "base/folder.h"
#include "base/machine.h"
#include "base/path.h"
#include "base/text.h"
#include "compile/plan.h"

enum { CACHE_LIMIT_MIB = 512 };

// What was used this recently may be in use still.
static const int64_t RECENT_NS = 15 * 60 * 1000000000LL;

// The files whose names agree up to the first dot: an output, its manifest, and the like.
typedef struct {
    Words files;
    int64_t bytes, used_ns;
} Entry;

// The manifest is moved away before its time is read, so a touch either is seen or comes too late
// to find it.
static bool remove_unless_used(const Entry *entry) {
    vec_each(file, &entry->files) {
        if (!str_ends(*file, ".made")) continue;
        const char *moved = text_format("%s.%ld", *file, (long)getpid());
        if (rename(*file, moved) != 0) return false;
        if (file_stamp(moved).modified_ns > entry->used_ns) {
            rename(moved, *file);
            return false;
        }
        unlink(moved);
    }
    vec_each(file, &entry->files) unlink(*file);
    return true;
}

void trim_cache(const char *cache) {
    static const char *const folders[] = {"compilers", "headers",   "objects",   "printed",
                                          "programs",  "work/days", "work/quick"};
    Map(Str, Entry) entries = {0};
    int64_t bytes = 0;
    for (int i = 0; i < AOC_COUNT(folders); i++) {
        Words files = folder_list(path_join(cache, folders[i]), "");
        vec_each(file, &files) {
            const char *name = path_name(*file);
            Str stem = {*file, name - *file + (ptrdiff_t)strcspn(name, ".")};
            FileStamp stamp = file_stamp(*file);
            Entry *entry = &map_at(&entries, stem);
            vec_push(&entry->files, *file);
            entry->bytes += stamp.size;
            if (stamp.modified_ns > entry->used_ns) entry->used_ns = stamp.modified_ns;
            bytes += stamp.size;
        }
    }
    map_sort_by(entry, &entries, entry->value.used_ns);
    int64_t recent = machine_time_ns() - RECENT_NS;
    map_each(entry, &entries) {
        if (bytes <= (int64_t)CACHE_LIMIT_MIB << 20 || entry->value.used_ns > recent) break;
        if (remove_unless_used(&entry->value)) bytes -= entry->value.bytes;
    }
}
