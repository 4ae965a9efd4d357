#include "model/module.h"

const Program *module_program(const Module *module, int part) {
    vec_each(program, &module->programs) {
        if (program->parts & part) return program;
    }
    return NULL;
}

Language language_of(const char *path) {
    if (str_ends(path, ".c")) return LANGUAGE_C;
    bool cxx = str_ends(path, ".cpp") || str_ends(path, ".cc") || str_ends(path, ".cxx");
    return cxx ? LANGUAGE_CXX : LANGUAGE_OTHER;
}
