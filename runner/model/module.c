#include "model/module.h"

const Program *module_program(const Module *module, int part) {
    vec_each(program, &module->programs) {
        if (program->parts & part) return program;
    }
    return NULL;
}

bool program_takes_text(const Program *program) {
    return str_contains(words_join(program->command, " "), TEXT_MARK) ||
           str_contains(words_join(program->args, " "), TEXT_MARK);
}

Language language_of(const char *path) {
    if (str_ends(path, ".c")) return LANGUAGE_C;
    bool cxx = str_ends(path, ".cpp") || str_ends(path, ".cc") || str_ends(path, ".cxx");
    return cxx ? LANGUAGE_CXX : LANGUAGE_OTHER;
}
