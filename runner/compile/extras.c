#include "compile/extras.h"

#include "base/folder.h"
#include "base/path.h"
#include "base/text.h"

#define GLPK_AND_GMP                                                                     \
    "GLPK and GMP: install libglpk-dev and libgmp-dev (Debian, Ubuntu), glpk-devel and " \
    "gmp-devel (Fedora), glpk-dev and gmp-dev (Alpine), or glpk and gmp (Arch, Homebrew, Nix)"

// In the order of the link.
static const struct {
    const char *extra, *header, *flag, *packages;
} LIBRARIES[] = {
    {"equations", "glpk.h", "-lglpk", GLPK_AND_GMP},
    {"equations", "gmp.h", "-lgmp", GLPK_AND_GMP},
};

static bool is_included(const char *resources, const Manifest *read, Str extra) {
    return map_has(read, str_format("%s/common/aoc/%.*s.h", resources, STR_ARG(extra)));
}

Words extras_sources(const char *resources, const Manifest *read, Words *libs) {
    Words all = folder_list(path_join(resources, EXTRAS_FOLDER), ".c"), wanted = {0};
    vec_each(source, &all) {
        const char *name = path_name(*source);
        if (is_included(resources, read, (Str){name, (ptrdiff_t)strcspn(name, "_.")}))
            vec_push(&wanted, *source);
    }
    for (int i = 0; i < AOC_COUNT(LIBRARIES); i++)
        if (is_included(resources, read, str_of(LIBRARIES[i].extra)))
            vec_push(libs, LIBRARIES[i].flag);
    return wanted;
}

const char *extras_explain_missing(Str missing) {
    for (int i = 0; i < AOC_COUNT(LIBRARIES); i++)
        if (str_eq(missing, LIBRARIES[i].header) || str_eq(missing, LIBRARIES[i].flag))
            return text_format("<aoc/%s.h> needs %s", LIBRARIES[i].extra, LIBRARIES[i].packages);
    return NULL;
}
