#include "workspace/owner.h"

#include "base/path.h"
#include "base/text.h"

Owner owner_of(Roots roots, const char *path) {
    static const char *const systems[] = {"/usr/", "/lib/", "/lib64/",   "/bin/",
                                          "/opt/", "/nix/", "/Library/", "/Applications/"};
    path = text_format("%s/", path); // so that a folder counts as inside itself
    const char *name = path_within(roots.resources, path);
    if (str_starts(name, "common/") || str_starts(name, "runner/") ||
        path_within(path_cache(), path) || str_starts(path, SPARE_CACHE))
        return OWNER_AOC;
    if (roots.root && path_within(roots.root, path)) return OWNER_USER;
    vec_each(folder, &roots.compilers) {
        if (path_within(*folder, path)) return OWNER_SYSTEM;
    }
    for (int i = 0; i < AOC_COUNT(systems); i++)
        if (str_starts(path, systems[i])) return OWNER_SYSTEM;
    return OWNER_USER;
}
