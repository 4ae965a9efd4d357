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
    // A run that needs no build has not asked the compiler, but these names are the same anywhere.
    bool is_standard = str_contains(path, "/include/c++/") || str_contains(path, "/usr/include/") ||
                       str_contains(path, "/lib/gcc/") || str_contains(path, "/lib/clang/");
    return is_standard ? OWNER_SYSTEM : OWNER_USER;
}
