#include "workspace/program_module.h"

#include "base/folder.h"
#include "base/path.h"
#include "base/text.h"

typedef struct {
    ProgramSections all;
    const ProgramSection *section;
    PatternFields fields;
} Settings;

Words program_module_sources(const char *path) {
    Words sources = {0};
    if (language_of(path) != LANGUAGE_OTHER) {
        vec_push(&sources, path);
        return sources;
    }
    Words files = folder_list(path, "");
    vec_each(file, &files) {
        if (language_of(*file) != LANGUAGE_OTHER) vec_push(&sources, *file);
    }
    return sources;
}

static Words unfilled(Settings settings, ProgramKey key) {
    return program_settings_get(settings.all, settings.section->variant,
                                (PuzzleId){settings.fields.year, settings.fields.day}, key);
}

static Words filled(Settings settings, ProgramKey key, const char *path) {
    Words patterns = unfilled(settings, key), words = {0};
    vec_each(pattern, &patterns) {
        const char *word = pattern_fill(*pattern, settings.fields);
        vec_push(&words, path ? words_replace(str_of(word), "{path}", path).data : word);
    }
    return words;
}

static Words found(Settings settings, ProgramKey key) {
    Words patterns = unfilled(settings, key), paths = {0};
    vec_each(pattern, &patterns) {
        PatternMatches matches =
            pattern_find(settings.section->root, *pattern, settings.fields, NULL);
        vec_each(match, &matches) vec_push(&paths, match->path);
    }
    return paths;
}

static bool mentions_part(Settings settings) {
    const ProgramKey keys[] = {KEY_ARGS, KEY_COMMAND, KEY_INPUT, KEY_CFLAGS};
    for (int i = 0; i < AOC_COUNT(keys); i++)
        if (str_contains(words_join(unfilled(settings, keys[i]), " "), "{part}")) return true;
    return false;
}

static void describe_running(Settings settings, Program *program) {
    program->args = filled(settings, KEY_ARGS, program->path);
    program->any_exit = words_contain(unfilled(settings, KEY_EXIT), "any");
    program->raw = words_contain(unfilled(settings, KEY_RAW), "on");
}

static Words cflags_of(Settings settings) {
    Settings of_day = {settings.all, settings.section, {settings.fields.year, settings.fields.day}};
    Words flags = {0}, folders = found(of_day, KEY_INCLUDE);
    vec_each(folder, &folders) vec_push(&flags, text_format("-I%s", *folder));
    Words standards = unfilled(settings, KEY_STD);
    vec_each(standard, &standards) vec_push(&flags, text_format("-std=%s", *standard));
    words_extend(&flags, filled(settings, KEY_CFLAGS, NULL));
    return flags;
}

static void describe_answers(Settings settings, Module *module) {
    for (int i = 0; i < 2; i++) {
        Words pattern = unfilled(settings, program_settings_answer_key(i + 1));
        if (pattern.len > 0) module->answer_patterns[i] = pattern.items[0];
    }
    ProgramSection own = {settings.section->variant, module->id.year, module->id.day};
    if (!settings.section->adopted) module->section = program_settings_heading(&own);
}

static Program program_of(Settings settings, PatternMatch file) {
    const char *root = settings.section->root;
    settings.fields = file.fields;
    Program program = {
        .parts = file.fields.part ? file.fields.part : BOTH_PARTS,
        .path = file.path,
        .command = filled(settings, KEY_COMMAND, file.path),
        .cflags = cflags_of(settings),
        .input_names = filled(settings, KEY_INPUT, NULL),
        .file_names = filled(settings, KEY_FILES, NULL),
    };
    describe_running(settings, &program);
    if (program.command.len == 0)
        program.sources = program_module_sources(file.path);
    else if (strchr(program.command.items[0], '/'))
        program.command.items[0] = path_join(root, program.command.items[0]);
    // A command such as `cargo run` needs the project around it.
    program.in_scratch = program.command.len == 0 || program.input_names.len > 0;
    if (!program.in_scratch) program.folder = root;

    const char *folder = program.file_names.len == 0 ? root : file.path;
    for (; path_within(root, folder); folder = path_parent(folder))
        if (folder_exists(folder)) vec_push(&program.homes, folder);
    vec_push(&program.homes, root);
    return program;
}

static void add_once(Words *words, Words more, Words excluded) {
    vec_each(word, &more) {
        if (!words_contain(*words, *word) && !words_contain(excluded, *word))
            vec_push(words, *word);
    }
}

static void describe_building(Settings settings, Module *module) {
    Words shared = found(settings, KEY_SOURCES);
    vec_each(path, &shared)
        add_once(&module->shared, program_module_sources(*path), module->sources);
    module->libs = filled(settings, KEY_LIBS, NULL);
    vec_each(source, &module->sources) {
        if (language_of(*source) == LANGUAGE_CXX) module->language = LANGUAGE_CXX;
    }
}

Module program_module(ProgramSections all, const ProgramSection *section, PatternMatches files) {
    PatternMatch first = files.items[0];
    Settings settings = {all, section, {first.fields.year, first.fields.day}};
    Module module = {.id = {first.fields.year, first.fields.day},
                     .variant = section->variant,
                     .title = "",
                     .path = first.path,
                     .old_program = true};
    if (!first.fields.part && mentions_part(settings)) {
        for (first.fields.part = 1; first.fields.part <= 2; first.fields.part++)
            vec_push(&module.programs, program_of(settings, first));
    } else {
        vec_each(file, &files) vec_push(&module.programs, program_of(settings, *file));
    }
    vec_each(program, &module.programs) {
        add_once(&module.sources,
                 program->command.len ? (Words){&program->path, 1, 1} : program->sources,
                 (Words){0});
    }
    describe_answers(settings, &module);
    if (module.programs.items[0].command.len > 0)
        module.language = LANGUAGE_OTHER;
    else
        describe_building(settings, &module);
    return module;
}

void program_module_configure(ProgramSection own, Module *day) {
    Settings settings = {{&own, 1, 1}, &own, {own.year, own.day}};
    describe_answers(settings, day);
    Program program = day->programs.items[0];
    day->programs = (Programs){0};
    int runs = mentions_part(settings) ? 2 : 1;
    for (int run = 1; run <= runs; run++) {
        if (runs == 2) program.parts = settings.fields.part = run;
        describe_running(settings, &program);
        vec_push(&day->programs, program);
    }
}
