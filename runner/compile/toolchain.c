#include "compile/toolchain.h"

#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/file.h"
#include "base/folder.h"
#include "base/hash.h"
#include "base/machine.h"
#include "base/path.h"
#include "base/process.h"
#include "base/text.h"
#include "config.h"

static bool find_compiler(Language language, bool clang, Words *compiler, Error *error) {
    bool cxx = language == LANGUAGE_CXX;
    const char *variable = cxx ? "CXX" : "CC";
    const char *chosen = !clang ? getenv(variable) : cxx ? "clang++" : "clang";
    if (!words_split(str_of(chosen), compiler))
        return error_set(error, EXIT_USAGE, "a quote in %s is not closed", variable);
    if (compiler->len == 0) vec_push(compiler, cxx ? "c++" : "cc");
    vec_each(word, compiler) { // as in "ccache gcc -m64"
        const char *program = **word == '-' ? NULL : path_of_program(*word);
        if (program)
            *word = program;
        else if (word == compiler->items)
            return error_set(error, EXIT_FAILED,
                             "cannot find the %s compiler '%s': install %s or clang, or set %s",
                             cxx ? "C++" : "C", *word, cxx ? "g++" : "gcc", variable);
    }
    return true;
}

// Programs are run from the cache, so a substitute under /tmp must belong to the user alone.
static bool find_cache(const char **cache, Error *error) {
    *cache = path_cache();
    if (access(*cache, W_OK) == 0 || (folder_make(*cache, error) && access(*cache, W_OK) == 0))
        return true;
    *error = (Error){0};
    *cache = text_format(SPARE_CACHE "%ld", (long)geteuid());
    mkdir(*cache, 0700);
    struct stat info;
    if (lstat(*cache, &info) == 0 && S_ISDIR(info.st_mode) && info.st_uid == geteuid() &&
        !(info.st_mode & 077))
        return true;
    return error_set(error, EXIT_FAILED, "cannot write to the cache %s: set XDG_CACHE_HOME",
                     path_cache());
}

static const char *values_of(Str variables) {
    Words facts = {0};
    while (variables.len > 0) {
        const char *name = str_cstr(str_cut(&variables, " "));
        if (getenv(name)) words_add(&facts, name, getenv(name));
    }
    return words_join(facts, "\n");
}

static void describe_environment(Toolchain *toolchain) {
    Str compilers = str_of("CPATH C_INCLUDE_PATH CPLUS_INCLUDE_PATH COMPILER_PATH GCC_EXEC_PREFIX "
                           "SDKROOT DEVELOPER_DIR TOOLCHAINS CCACHE_COMPILER NIX_CFLAGS_COMPILE");
    toolchain->environment = text_format("%s\n%s\n%s\n%s", AOC_VERSION, machine_features(),
                                         toolchain->resources, values_of(compilers));
    toolchain->link_environment =
        values_of(str_of("LIBRARY_PATH LD_RUN_PATH NIX_CFLAGS_LINK NIX_LDFLAGS"));
}

// In a checkout of aoc the bundled days lie among the user's own, so a list tells them apart.
static bool comes_with_aoc(const Workspace *workspace, const Module *module) {
    if (module->bundled) return true;
    Str list, name = str_of(path_within(path_join(workspace->resources, "days"), module->path));
    name = str_cut(&name, ".");
    const char *path = path_join(workspace->resources, "packaging/bundled-days");
    return name.len > 0 && file_read(path, &list, &(Error){0}) &&
           str_contains(list, str_format("\n%.*s\n", STR_ARG(name)));
}

bool toolchain_checks(const Workspace *workspace, const Module *module) {
    if (module->checks != CHECKS_AS_SET) return module->checks == CHECKS_ON;
    return !workspace->no_checks && !comes_with_aoc(workspace, module);
}

static bool asks_for_sanitizer(Words flags) {
    return str_contains(words_join(flags, " "), "-fsanitize=");
}

// These take the next word for their argument, even if that looks like a flag.
static bool passes_flag_on(const char *flag) {
    return str_starts(flag, "-X") || str_eq(flag, "-mllvm");
}

// The flags whose first letter is one of `letters`, each with its argument if it has one.
static Words flags_by_letter(Words flags, const char *letters) {
    Words kept = {0};
    bool keeps = false;
    for (ptrdiff_t i = 0; i < flags.len; i++) {
        const char *flag = flags.items[i];
        bool is_argument = i > 0 && (passes_flag_on(flags.items[i - 1]) || !strchr("-@", *flag));
        if (!is_argument) keeps = *flag == '-' && flag[1] && strchr(letters, flag[1]);
        if (keeps) vec_push(&kept, flag);
    }
    return kept;
}

static void take_users_flags(const Workspace *workspace, const Module *module,
                             const Program *program, Toolchain *toolchain) {
    words_extend(&toolchain->cflags,
                 module->bundled ? flags_by_letter(workspace->cflags, "m") : workspace->cflags);
    if (module->bundled) return;
    words_extend(&toolchain->cflags, program->cflags);
    words_extend(&toolchain->libs, workspace->libs);
    words_extend(&toolchain->libs, module->libs);
}

// An old program's headers come before ours, since it may have an aoc.h of its own. In any other
// day, "aoc.h" in quotes may be the user's while <aoc.h> stays ours.
static Words include_flags_for(const Workspace *workspace, const Module *module) {
    Words flags = {0};
    words_add(&flags, text_format("%s%s/common", module->old_program ? "-idirafter" : "-I",
                                  workspace->resources));
    if (!module->bundled && !module->old_program) words_add(&flags, "-iquotelib", "-Ilib");
    return flags;
}

bool toolchain_open(const Workspace *workspace, const Module *module, const Program *program,
                    BuildKind kind, Toolchain *toolchain, Error *error) {
    *toolchain = (Toolchain){
        .kind = kind,
        .bundled = module->bundled,
        .uses_toolkit = !module->old_program,
        .starts_as_c23 = !module->old_program,
        .may_share_main = module->old_program,
        .include_flags = include_flags_for(workspace, module),
        .resources = workspace->resources,
        .folder = module->bundled   ? workspace->resources
                  : workspace->root ? workspace->root
                                    : path_current(),
    };
    if (!find_compiler(LANGUAGE_C, module->by_clang, &toolchain->cc, error) ||
        (module->language == LANGUAGE_CXX &&
         !find_compiler(LANGUAGE_CXX, module->by_clang, &toolchain->cxx, error)) ||
        !find_cache(&toolchain->cache, error))
        return false;
    describe_environment(toolchain);
    take_users_flags(workspace, module, program, toolchain);
    toolchain->code_flags = flags_by_letter(toolchain->cflags, "mf");
    toolchain->sanitized = kind == BUILD_SANITIZED || kind == BUILD_GUARDED ||
                           asks_for_sanitizer(toolchain->cflags) ||
                           asks_for_sanitizer(toolchain->libs) || asks_for_sanitizer(toolchain->cc);
    toolchain->checked = kind == BUILD_CHECKED || kind == BUILD_QUICK
                             ? toolchain_checks(workspace, module)
                             : kind >= BUILD_GUARDED;
    return true;
}

const char *toolchain_cache_path(const Toolchain *toolchain, const char *kind, const char *source,
                                 Words recipe) {
    Str file = str_of(path_name(source)), name = str_slice(str_cut(&file, "."), 0, 64);
    Str facts = str_format("%s\n%s", toolchain->environment, words_join(recipe, "\n"));
    return text_format("%s/%s/%.*s-%s", toolchain->cache, kind, STR_ARG(name), hash_hex(facts));
}

Codebase toolchain_codebase(const Toolchain *toolchain) {
    return (Codebase){{toolchain->folder, toolchain->resources, toolchain->compilers_folders},
                      .advises_toolkit = toolchain->uses_toolkit,
                      .warns_sparingly = !toolchain->uses_toolkit};
}

Owner toolchain_owner(const Toolchain *toolchain, const char *path) {
    return owner_of(toolchain_codebase(toolchain).roots, path);
}

Words toolchain_source_flags(const Workspace *workspace) {
    Words flags = include_flags_for(workspace, &(Module){0});
    words_add(&flags, "-std=gnu2x", "-Wall");
    words_extend(&flags, workspace->cflags);
    return flags;
}

const char *toolchain_describe(const Workspace *workspace) {
    Words command = {0}, description = {0};
    if (!find_compiler(LANGUAGE_C, false, &command, &(Error){0})) return NULL;
    vec_push(&command, "--version");
    Str version = str_of(process_output(command));
    vec_push(&description, str_cstr(str_cut(&version, "\n")));
    words_extend(&description, workspace->cflags);
    return words_join(description, " ");
}
