#include "compile/compiler.h"

#include <unistd.h>

#include "base/cleanup.h"
#include "base/folder.h"
#include "base/machine.h"
#include "base/path.h"
#include "base/process.h"
#include "base/text.h"
#include "compile/dependencies.h"
#include "compile/flags.h"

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

// Reads what -v prints.
static void read_answer(Compiler *compiler, const char *answer) {
    compiler->identity = compiler->mark = "";
    Words programs = {0};
    words_extend(&programs, compiler->command);
    bool in_search_list = false;
    str_each_line(line, answer) {
        if (!*compiler->identity) read_version(compiler, line);
        if (str_starts(line, "#include ") || str_starts(line, "End of search list")) {
            in_search_list = *line.data == '#';
        } else if (in_search_list) {
            vec_push(&compiler->searched, folder_named(compiler, str_slice(line, 1, line.len)));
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

static const char *ask(Compiler *compiler) {
    int log;
    if (!file_anonymous((Str){0}, &log, &compiler->error)) return NULL;
    Process process = {compiler->question,    compiler_variables(),   compiler->toolchain->folder,
                       .in = PROCESS_NOWHERE, .out = PROCESS_NOWHERE, .err = log};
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
    return compiler->error.message ? NULL : answer.data;
}

static void store(Compiler *compiler, const char *answer) {
    const char *temporary = text_format("%s.%ld.tmp", compiler->product, (long)getpid());
    cleanup_add_file(temporary);
    if (file_write(temporary, str_of(answer), &compiler->error))
        manifest_publish(temporary, compiler->product, &compiler->setup, &compiler->error);
    cleanup_drop_file(temporary);
}

static Compiler unasked(const Compiler *compiler) {
    return (Compiler){compiler->command, .toolchain = compiler->toolchain,
                      .question = compiler->question, .product = compiler->product};
}

// Returns the answer, or NULL.
static const char *learn(Compiler *compiler) {
    Dependencies named = {&compiler->setup, compiler->toolchain->folder, machine_time_ns()};
    dependencies_add_named(named, compiler->toolchain->cflags);
    dependencies_add_named(named, (Words){compiler->command.items + 1, compiler->command.len - 1});
    const char *answer = ask(compiler);
    read_answer(compiler, answer ? answer : "");
    manifest_merge(&compiler->setup, &compiler->programs);
    compiler->confirmed = true;
    return answer;
}

Compiler *compiler_get(Compilers *known, const Toolchain *toolchain, Language language) {
    Compiler compiler = {language == LANGUAGE_CXX ? toolchain->cxx : toolchain->cc,
                         .toolchain = toolchain};
    words_extend(&compiler.question, compiler.command);
    words_extend(&compiler.question, flags_for_reading(toolchain, language));
    words_add(&compiler.question, "-v", "-E", language == LANGUAGE_CXX ? "-xc++" : "-xc",
              "/dev/null");
    Words recipe = vec_copy(&compiler.question);
    words_add(&recipe, toolchain->folder);
    compiler.product = toolchain_product(toolchain, "compilers", compiler.command.items[0], recipe);
    Compiler **found = map_find(known, str_of(compiler.product));
    if (found) return *found;

    Str stored;
    if (manifest_is_fresh(compiler.product, &compiler.setup) &&
        file_read(compiler.product, &stored, &(Error){0})) {
        read_answer(&compiler, stored.data);
    } else {
        compiler = unasked(&compiler);
        const char *answer = learn(&compiler);
        if (answer) store(&compiler, answer);
    }
    Compiler *kept = arena_copy(&compiler, 1);
    map_put(known, str_of(compiler.product), kept);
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
