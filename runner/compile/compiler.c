#include "compile/compiler.h"

#include <unistd.h>

#include "base/cleanup.h"
#include "base/folder.h"
#include "base/machine.h"
#include "base/path.h"
#include "base/process.h"
#include "base/system.h"
#include "base/text.h"
#include "compile/dependencies.h"

Words compiler_variables(void) {
    Words variables = {0};
    // Messages are read in English. Nix's wrapper would drop -march=native, with a warning.
    words_add(&variables, "LC_ALL=C", "NIX_ENFORCE_NO_NATIVE=");
    return variables;
}

static const char *folder_named(const Compiler *compiler, Str name) {
    while (str_skip(&name, "./")) continue; // as compilers do when they list a header
    while (name.len > 1 && str_ends(name, "/")) name.len--;
    const char *folder = compiler->toolchain->folder;
    return name.len == 0 || str_eq(name, ".") ? folder : path_join(folder, str_cstr(name));
}

// gcc shows ` /path/cc1 -E ...`, and clang ` "/path/clang" -cc1 ...`.
static const char *working_program(Str line) {
    Words words = {0};
    bool is_command = str_starts(line, " ") && str_contains(line, " -E ");
    return is_command && words_split(line, &words) && *words.items[0] == '/' ? words.items[0]
                                                                             : NULL;
}

static void read_version(Compiler *compiler, Str line) {
    Str rest = line;
    if (str_skip(&rest, "gcc version ")) {
        compiler->mark = text_format(") %s", str_cstr(str_cut(&rest, " ")));
    } else if (str_contains(line, "clang version ")) {
        compiler->mark = str_cstr(str_trim(line));
        compiler->clang = true;
    } else {
        return;
    }
    compiler->identity = str_cstr(line);
}

static void read_macro(Compiler *compiler, Str line) {
    Str name = str_cut(&line, " ");
    if (str_eq(name, "__STDC_VERSION__") || str_eq(name, "__cplusplus"))
        str_to_int(str_cut(&line, "L"), &compiler->standard);
    if (str_eq(name, compiler->clang ? "__clang_major__" : "__GNUC__"))
        str_to_int(line, &compiler->version);
}

// A folder that no flag or variable names is the compiler's own, wherever that is installed. gcc
// resolves the `..` in such a path when it reports a header.
static void read_folder(Compiler *compiler, Str name) {
    const char *folder = folder_named(compiler, name);
    vec_push(&compiler->searched, folder);
    if (str_starts(name, "/") && !str_contains(words_join(compiler->question, " "), name) &&
        !str_contains(compiler->toolchain->environment, name))
        words_add(&compiler->own_folders, folder, path_resolved(folder));
}

// Reads the line that ask() put first, and then what -v and -dM print.
static void read_answer(Compiler *compiler, Str answer) {
    Str native = str_cut(&answer, "\n");
    compiler->native_flag = native.len > 0 ? str_cstr(native) : NULL;
    compiler->identity = compiler->mark = "";
    Words programs = {0};
    words_extend(&programs, compiler->command);
    bool in_search_list = false;
    str_each_line(line, answer) {
        if (!*compiler->identity) read_version(compiler, line);
        if (str_skip(&line, "#define ")) {
            read_macro(compiler, line);
        } else if (str_starts(line, "#include ") || str_starts(line, "End of search list")) {
            in_search_list = *line.data == '#';
        } else if (in_search_list) {
            read_folder(compiler, str_slice(line, 1, line.len));
        } else if (str_skip(&line, "ignoring nonexistent directory \"")) {
            const char *folder = folder_named(compiler, str_slice(line, 0, line.len - 1));
            if (toolchain_owner(compiler->toolchain, folder) != OWNER_SYSTEM)
                vec_push(&compiler->searched, folder);
        } else {
            words_add(&programs, working_program(line));
        }
    }
    compiler->identity = text_format("%s\n%s", compiler->identity, words_join(programs, "\n"));
    int64_t now = machine_time_ns();
    vec_each(program, &programs) {
        if (**program == '/') manifest_add_file(&compiler->programs, *program, now);
    }
}

static const char *ask(Compiler *compiler, const char *flag) {
    int log;
    compiler->error = (Error){0};
    if (!file_anonymous((Str){0}, &log, &compiler->error)) return NULL;
    Process process = {
        vec_copy(&compiler->question), compiler_variables(), compiler->toolchain->folder,
        .in = PROCESS_NOWHERE,         .out = log,           .err = log};
    if (*flag) vec_push(&process.argv, flag);
    Str answer = {0};
    if (process_start(&process, &compiler->error)) {
        int status = process_wait(&process);
        lseek(log, 0, SEEK_SET);
        if (file_read_fd(log, "the compiler's messages", &answer, &compiler->error) && status != 0)
            error_fill(&compiler->error, EXIT_FAILED, NULL, 0, "the compiler %s",
                       process_describe(status));
    }
    close(log);
    compiler->log = answer.data;
    return compiler->error.message ? NULL : text_format("%s\n%s", flag, answer.data);
}

static void store(Compiler *compiler, const char *answer) {
    const char *temporary = text_format("%s.%ld.tmp", compiler->answer_path, (long)getpid());
    cleanup_add_file(temporary);
    if (file_write(temporary, str_of(answer), &compiler->error))
        manifest_publish(temporary, compiler->answer_path, &compiler->setup, &compiler->error);
    cleanup_drop_file(temporary);
}

static Compiler unasked(const Compiler *compiler) {
    return (Compiler){compiler->command, compiler->language, .toolchain = compiler->toolchain,
                      .question = compiler->question, .answer_path = compiler->answer_path};
}

// Returns the answer, or NULL.
static const char *learn(Compiler *compiler) {
    Dependencies named = {&compiler->setup, compiler->toolchain->folder, machine_time_ns()};
    dependencies_add_named(named, compiler->toolchain->cflags);
    dependencies_add_named(named, (Words){compiler->command.items + 1, compiler->command.len - 1});
    // Apple's clang and clang 14 refuse -march=native on ARM.
    const char *flags[] = {SYSTEM.native_flag, "-mcpu=native", ""}, *answer = NULL;
    for (int i = 0; i < AOC_COUNT(flags) && !answer; i++) answer = ask(compiler, flags[i]);
    read_answer(compiler, str_of(answer));
    manifest_merge(&compiler->setup, &compiler->programs);
    compiler->confirmed = true;
    return answer;
}

Compiler *compiler_get(Compilers *known, const Toolchain *toolchain, Language language,
                       Words flags) {
    Compiler compiler = {language == LANGUAGE_CXX ? toolchain->cxx : toolchain->cc, language,
                         .toolchain = toolchain};
    words_extend(&compiler.question, compiler.command);
    words_extend(&compiler.question, flags);
    words_add(&compiler.question, "-v", "-dM", "-E", language == LANGUAGE_CXX ? "-xc++" : "-xc",
              "/dev/null");
    Words recipe = vec_copy(&compiler.question);
    words_add(&recipe, toolchain->folder);
    compiler.answer_path =
        toolchain_cache_path(toolchain, "compilers", compiler.command.items[0], recipe);
    Compiler **found = map_find(known, str_of(compiler.answer_path));
    if (found) return *found;

    Str stored;
    if (manifest_is_fresh(compiler.answer_path, &compiler.setup) &&
        file_read(compiler.answer_path, &stored, &(Error){0})) {
        read_answer(&compiler, stored);
    } else {
        compiler = unasked(&compiler);
        const char *answer = learn(&compiler);
        if (answer) store(&compiler, answer);
    }
    Compiler *kept = arena_copy(&compiler, 1);
    map_put(known, str_of(compiler.answer_path), kept);
    return kept;
}

bool compiler_is_unchanged(Compiler *compiler) {
    if (compiler->confirmed) return !compiler->changed;
    Compiler now = unasked(compiler);
    const char *answer = learn(&now);
    compiler->confirmed = true;
    compiler->changed = answer && !str_eq(now.identity, compiler->identity);
    if (compiler->changed) store(&now, answer);
    return !compiler->changed;
}
