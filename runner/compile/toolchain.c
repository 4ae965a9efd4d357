#include "compile/toolchain.h"

#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/folder.h"
#include "base/machine.h"
#include "base/path.h"
#include "base/process.h"
#include "base/system.h"
#include "base/text.h"
#include "config.h"

static bool find_compiler(Words *compiler, Error *error) {
    if (!words_split(str_of(getenv("CC")), compiler))
        return error_set(error, EXIT_USAGE, "a quote in CC is not closed");
    if (compiler->len == 0) vec_push(compiler, "cc");
    vec_each(word, compiler) { // as in "ccache gcc -m64"
        const char *program = **word == '-' ? NULL : path_of_program(*word);
        if (program)
            *word = program;
        else if (word == compiler->items)
            return error_set(error, EXIT_FAILED,
                             "cannot find the C compiler '%s': install gcc or clang, or set CC",
                             *word);
    }
    return true;
}

// Programs are run from the cache, so a stand-in under /tmp must be the user's alone.
static bool find_cache(const char **cache, Error *error) {
    *cache = path_cache();
    if (access(*cache, W_OK) == 0 || (folder_make(*cache, error) && access(*cache, W_OK) == 0))
        return true;
    *cache = text_format("/tmp/aoc-cache-%ld", (long)geteuid());
    mkdir(*cache, 0700);
    struct stat info;
    if (lstat(*cache, &info) == 0 && S_ISDIR(info.st_mode) && info.st_uid == geteuid() &&
        !(info.st_mode & 077))
        return true;
    return error_set(error, EXIT_FAILED, "cannot write to the cache %s: set XDG_CACHE_HOME",
                     path_cache());
}

static Words code_flags(BuildKind kind) {
    Words flags = {0};
    words_add(&flags, "-pipe", "-pthread", "-ffp-contract=off"); // the same sums on every processor
    if (kind <= BUILD_QUICK) words_add(&flags, "-O2", SYSTEM.native_flag);
    if (kind == BUILD_DEBUG) words_add(&flags, "-O0");
    if (kind == BUILD_SANITIZED)
        words_add(&flags, "-Og", SYSTEM.native_flag, "-fsanitize=address,undefined",
                  "-fno-sanitize-recover=all", "-fno-omit-frame-pointer",
                  "-fno-optimize-sibling-calls");
    return flags;
}

static Words toolkit_source_flags(const Workspace *workspace) {
    Words flags = {0};
    words_add(&flags, "-std=gnu17", text_format("-I%s/common", workspace->resources));
    return flags;
}

// "aoc.h" in quotes may be the user's own, while <aoc.h> stays ours.
Words toolchain_source_flags(const Workspace *workspace) {
    Words flags = toolkit_source_flags(workspace);
    words_add(&flags, "-Wall", "-iquotelib", "-Ilib");
    words_extend(&flags, workspace->cflags);
    return flags;
}

static const char *setting_of(Words compiler) {
    static const char *const variables[] = {"CPATH",         "C_INCLUDE_PATH",  "LIBRARY_PATH",
                                            "COMPILER_PATH", "GCC_EXEC_PREFIX", "SDKROOT"};
    Words facts = {0};
    words_add(&facts, AOC_VERSION, machine_features());
    words_extend(&facts, compiler);
    for (int i = 0; i < AOC_COUNT(variables); i++)
        words_add(&facts, variables[i], getenv(variables[i]));
    return words_join(facts, "\n");
}

bool toolchain_open(const Workspace *workspace, BuildKind kind, bool bundled, bool checked,
                    Toolchain *toolchain, Error *error) {
    *toolchain = (Toolchain){.folder = bundled ? workspace->resources : workspace->root};
    if (!find_compiler(&toolchain->compiler, error) || !find_cache(&toolchain->cache, error))
        return false;
    toolchain->setting = setting_of(toolchain->compiler);

    Words code = code_flags(kind);
    vec_each(flag, &workspace->cflags) {
        if (str_starts(*flag, "-m") || (str_starts(*flag, "-f") && !bundled))
            vec_push(&code, *flag);
    }
    words_extend(&toolchain->toolkit_flags, code);
    words_extend(&toolchain->toolkit_flags, toolkit_source_flags(workspace));
    // Lines are enough for a profile, and link much faster than types and variables do.
    words_add(&toolchain->toolkit_flags, kind == BUILD_DEBUG ? "-g" : "-g1");

    words_extend(&toolchain->day_flags, code);
    words_add(&toolchain->day_flags, kind == BUILD_DEBUG ? "-g3" : "-g1");
    words_extend(&toolchain->day_flags,
                 bundled ? toolkit_source_flags(workspace) : toolchain_source_flags(workspace));
    // The user's -O3 is for speed: it would hide variables and lines here.
    if (kind >= BUILD_QUICK)
        words_add(&toolchain->day_flags, kind == BUILD_SANITIZED ? "-Og" : "-O0");
    if (checked)
        words_add(&toolchain->day_flags, "-fsanitize=signed-integer-overflow,shift,integer-divide-"
                                         "by-zero,bounds,float-cast-overflow");
    if (checked || kind == BUILD_SANITIZED) words_add(&toolchain->day_flags, "-DAOC_CHECKED=1");

    words_extend(&toolchain->link_flags, code);
    if (!bundled) {
        words_extend(&toolchain->link_flags, workspace->libs);
        toolchain->shared = folder_walk(path_join(workspace->root, "lib"), ".c");
    }
    words_add(&toolchain->link_flags, "-lm", SYSTEM.iconv_flag);
    return true;
}

const char *toolchain_describe(const Workspace *workspace) {
    Words command = {0}, description = {0};
    if (!find_compiler(&command, &(Error){0})) return NULL;
    vec_push(&command, "--version");
    Str version = str_of(process_output(command));
    vec_push(&description, str_cstr(str_cut(&version, "\n")));
    words_extend(&description, workspace->cflags);
    return words_join(description, " ");
}

Words toolchain_folders(Words flags, const char *option, const char *folder) {
    Words folders = {0};
    for (ptrdiff_t i = 0; i < flags.len; i++) {
        Str value = str_of(flags.items[i]);
        if (!str_skip(&value, option)) continue;
        if (value.len == 0 && i + 1 < flags.len) value = str_of(flags.items[++i]);
        str_skip(&value, "./"); // as compilers do
        if (str_ends(value, "/") && value.len > 1) value.len--;
        vec_push(&folders, str_eq(value, ".") ? folder : path_join(folder, str_cstr(value)));
    }
    return folders;
}

Words toolchain_libraries(const Toolchain *toolchain) {
    Words files = {0}, folders = toolchain_folders(toolchain->link_flags, "-L", toolchain->folder);
    vec_each(flag, &toolchain->link_flags) {
        if (**flag != '-' && !folder_exists(path_join(toolchain->folder, *flag)))
            vec_push(&files, path_join(toolchain->folder, *flag));
        if (!str_starts(*flag, "-l")) continue;
        vec_each(folder, &folders) {
            words_add(&files, text_format("%s/lib%s.a", *folder, *flag + 2),
                      text_format("%s/lib%s.so", *folder, *flag + 2));
        }
    }
    return files;
}
