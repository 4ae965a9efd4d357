#include "compile/extras.h"

#include "base/file.h"
#include "base/folder.h"
#include "base/path.h"
#include "base/system.h"
#include "base/text.h"

typedef Vec(Str) Texts;

// In the order of the link.
static const struct {
    const char *extra, *flag;
} LIBRARIES[] = {
    {"equations", "-lglpk"},
    {"equations", "-lgmp"},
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
