#include "workspace/resources.h"

#include "base/file.h"
#include "base/path.h"
#include "config.h"

static const char *beside_self(const char *name) {
    return path_join(path_parent(path_of_self()), name);
}

const char *resources_folder(void) {
    // Meson leaves the way to the checkout beside the executable that it builds.
    Str checkout;
    bool built = file_read(beside_self("aoc.checkout"), &checkout, &(Error){0});
    return path_resolved(beside_self(built ? str_cstr(str_cut(&checkout, "\n")) : AOC_BIN_TO_DATA));
}

const char *resources_program(const char *name) {
    const char *built = beside_self(name);
    return file_exists(built) ? built : path_join(beside_self(AOC_BIN_TO_LIBEXEC), name);
}
