#include "survey/steps.h"

#include "base/path.h"
#include "survey/match.h"
#include "survey/naming.h"

int clues_year(const Tree *tree, SourceList days) {
    Str found[MATCH_GROUPS];
    const char *name = path_name(path_resolved(tree->root));
    if (match_text(name, "(^|[^0-9])(20[1-9][0-9])([^0-9]|$)", found) && puzzle_id_year(found[2]))
        return puzzle_id_year(found[2]);
    Words readmes = {0}, comments = {0};
    vec_each(file, &tree->files) {
        if (match_text(*file, "^readme[^/]*$", NULL))
            words_add(&readmes, tree_text(tree, *file).data);
    }
    int year = naming_year(name);
    if (!year) year = naming_year(words_join(readmes, "\n"));
    for (ptrdiff_t i = 0; !year && i < days.len; i++)
        words_add(&comments, tree_text(tree, days.items[i]->path).data);
    return year ? year : naming_year(words_join(comments, "\n"));
}

void clues_add_standard(const Tree *tree, Language language, ProgramSection *section) {
    const char *standard = NULL;
    vec_each(file, &tree->files) {
        if (!match_text(*file, "^([^/]*/)?(makefile|cmakelists.txt|meson.build|[^/]*\\.(mk|sh))$",
                        NULL))
            continue;
        const char *text = tree_text(tree, *file).data;
        if (language == LANGUAGE_C && match_text(text, "std=(c|gnu)2[x3]|[^x]_standard +23", NULL))
            standard = "gnu2x";
        if (language == LANGUAGE_CXX &&
            match_text(text, "std=(c|gnu)\\+\\+2[3b]|xx_standard +23", NULL))
            standard = "gnu++2b";
    }
    section->has[KEY_STD] = standard;
    words_add(&section->values[KEY_STD], standard);
}
