#include "compile/extras.h"

#include "base/file.h"
#include "base/folder.h"
#include "base/path.h"
#include "base/system.h"
#include "base/text.h"

typedef Vec(Str) Texts;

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

// Every function of an extra links as aoc__NAME_..., and object files of any format hold the names
// that they need as plain text. The template includes several extras that most days never call.
static bool is_used(Texts objects, Str extra) {
    Str prefix = str_format("aoc__%.*s_", STR_ARG(extra));
    vec_each(object, &objects) {
        if (memmem(object->data, (size_t)object->len, prefix.data, (size_t)prefix.len)) return true;
    }
    return false;
}

Words extras_sources(const char *resources, Words objects, Words *libs) {
    Texts contents = {0};
    vec_each(path, &objects) {
        Str bytes;
        if (file_read(*path, &bytes, &(Error){0})) vec_push(&contents, bytes);
    }
    Words all = folder_list(path_join(resources, EXTRAS_FOLDER), ".c"), wanted = {0};
    vec_each(source, &all) {
        const char *name = path_name(*source);
        if (is_used(contents, (Str){name, (ptrdiff_t)strcspn(name, "_.")}))
            vec_push(&wanted, *source);
    }
    for (int i = 0; i < AOC_COUNT(LIBRARIES); i++)
        if (is_used(contents, str_of(LIBRARIES[i].extra))) vec_push(libs, LIBRARIES[i].flag);
    if (libs->len > 0 && SYSTEM.package_prefix)
        vec_push(libs, text_format("-L%s/lib", SYSTEM.package_prefix));
    return wanted;
}

const char *extras_explain_missing(Str missing) {
    for (int i = 0; i < AOC_COUNT(LIBRARIES); i++)
        if (str_eq(missing, LIBRARIES[i].header) || str_eq(missing, LIBRARIES[i].flag))
            return text_format("<aoc/%s.h> needs %s", LIBRARIES[i].extra, LIBRARIES[i].packages);
    return NULL;
}
