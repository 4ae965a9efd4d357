#include "compile/flags.h"

#include "base/system.h"
#include "base/text.h"

static bool reaches_toolkit(const char *flag) {
    return str_starts(flag, "-m") || str_starts(flag, "-f");
}

bool flags_reach_toolkit(const Toolchain *toolchain) {
    vec_each(flag, &toolchain->cflags) {
        if (reaches_toolkit(*flag)) return true;
    }
    return false;
}

static BuildKind kind_of_toolkit(const Toolchain *toolchain) {
    BuildKind kind = toolchain->kind;
    return kind < BUILD_GUARDED ? kind : kind == BUILD_GUARDED ? BUILD_SANITIZED : BUILD_DEBUG;
}

// What the day, the toolkit and the link must agree on.
static Words code_flags(const Toolchain *toolchain) {
    Words flags = {0};
    words_add(&flags, "-pipe", "-pthread", "-ffp-contract=off"); // the same sums on every processor
    if (kind_of_toolkit(toolchain) == BUILD_DEBUG)
        words_add(&flags, "-O0", "-gdwarf-4"); // valgrind 3.19 cannot read clang's version 5
    else if (kind_of_toolkit(toolchain) == BUILD_SANITIZED)
        words_add(&flags, "-Og", SYSTEM.native_flag, "-fsanitize=address,undefined",
                  "-fno-sanitize-recover=all", "-fno-omit-frame-pointer",
                  "-fno-optimize-sibling-calls");
    else
        words_add(&flags, "-O2", SYSTEM.native_flag);
    return flags;
}

// A standard applies only to its own language. Every compiler knows C23 by its older name, c2x.
static const char *for_language(const char *flag, Language language) {
    if (!str_starts(flag, "-std=")) return flag;
    if (str_contains(flag, "++") != (language == LANGUAGE_CXX)) return NULL;
    return str_eq(flag, "-std=c23") ? "-std=c2x" : str_eq(flag, "-std=gnu23") ? "-std=gnu2x" : flag;
}

Words flags_for_reading(const Toolchain *toolchain, Language language) {
    Words flags = {0};
    // An old program's headers come before ours, since it may have an aoc.h of its own. In any
    // other day, "aoc.h" in quotes may be the user's while <aoc.h> stays ours.
    words_add(&flags, language == LANGUAGE_CXX ? "-std=gnu++2a" : "-std=gnu17",
              text_format("%s%s/common", toolchain->old_program ? "-idirafter" : "-I",
                          toolchain->resources));
    if (!toolchain->bundled && !toolchain->old_program) words_add(&flags, "-iquotelib", "-Ilib");
    vec_each(flag, &toolchain->cflags) words_add(&flags, for_language(*flag, language));
    return flags;
}

// The runner reads the messages, so they are plain, and end at the first error. -H lists the
// headers that were read even if the compilation fails.
static void add_message_flags(Words *flags, bool clang) {
    words_add(flags, "-H", "-fdiagnostics-color=never", "-fmessage-length=0");
    if (clang)
        words_add(flags, "-ferror-limit=1", "-fno-caret-diagnostics", "-fmacro-backtrace-limit=0");
    else
        words_add(flags, "-fmax-errors=1", "-fno-diagnostics-show-caret", "-ftabstop=1");
}

// The user's -Werror is for the warnings that they know of, so it does not apply to ours.
static void add_warning(Words *flags, const char *name) {
    words_add(flags, text_format("-W%s", name),
              text_format("-Wno-error=%.*s", (int)strcspn(name, "="), name));
}

static void add_warning_flags(Words *flags, const Toolchain *toolchain, Language language,
                              bool clang) {
    words_add(flags, "-Wall", "-Wno-missing-braces", "-Wno-psabi", "-Wno-char-subscripts");
    add_warning(flags, "empty-body");
    add_warning(flags, "unused-result");
    if (clang) {
        add_warning(flags, "conditional-uninitialized"); // gcc's -Wall has the like
        add_warning(flags, "tautological-overlap-compare");
    } else {
        add_warning(flags, "duplicated-cond");
        add_warning(flags, "implicit-fallthrough=1"); // any comment says that it is meant
        add_warning(flags, "init-self");
    }
    if (language == LANGUAGE_CXX) return;
    add_warning(flags, "absolute-value");
    // These were warnings until gcc 14 and clang 16, so old programs still have them.
    if (toolchain->old_program)
        words_add(flags, "-Wno-error=implicit-function-declaration", "-Wno-error=implicit-int",
                  "-Wno-error=int-conversion", "-Wno-error=incompatible-pointer-types",
                  "-Wno-error=return-type");
}

// runner/harness/checks.c has the handlers. gcc's plain `bounds` skips an array at the end of a
// struct, and clang's includes a check that stops the program.
static void add_check_flags(Words *flags, bool clang) {
    words_add(flags,
              "-fsanitize=signed-integer-overflow,shift,integer-divide-by-zero,float-cast-overflow",
              clang ? "-fsanitize=array-bounds,implicit-signed-integer-truncation"
                    : "-fsanitize=bounds-strict");
}

// Both compilers can be made to call a function before each load; runner/harness/checks.c has it.
static void add_opinion_flags(Words *flags, BuildKind kind, bool clang) {
    words_add(flags, "-Wno-error", kind == BUILD_GUARDED ? "-Og" : "-O0");
    if (kind != BUILD_PORTABLE) words_add(flags, "-ftrivial-auto-var-init=pattern");
    if (kind == BUILD_GUARDED)
        words_add(flags, "-fno-sanitize=undefined", "-fsanitize-recover=address",
                  "-D_GLIBCXX_ASSERTIONS");
    else if (kind == BUILD_TRACED && clang)
        words_add(flags, "-fsanitize-coverage=func,trace-loads");
    else if (kind == BUILD_TRACED)
        words_add(flags, "-fsanitize=kernel-address", "--param=asan-instrument-writes=0",
                  "-U__SANITIZE_ADDRESS__");
}

Words flags_for_day(const Toolchain *toolchain, Language language, bool clang) {
    BuildKind kind = toolchain->kind;
    Words flags = code_flags(toolchain);
    words_add(&flags, kind == BUILD_DEBUG ? "-g3" : "-g1");
    add_warning_flags(&flags, toolchain, language, clang);
    if (toolchain->checked && !toolchain->sanitized) add_check_flags(&flags, clang);
    if (toolchain->checked || kind == BUILD_SANITIZED) words_add(&flags, "-DAOC_CHECKED=1");
    words_extend(&flags, flags_for_reading(toolchain, language));
    add_message_flags(&flags, clang);
    // These come last to override the user's -O3, which would hide variables and lines, or be slow.
    if (kind == BUILD_DEBUG || kind == BUILD_QUICK) words_add(&flags, "-O0");
    if (kind == BUILD_SANITIZED) words_add(&flags, "-Og");
    if (kind >= BUILD_GUARDED) add_opinion_flags(&flags, kind, clang);
    return flags;
}

Words flags_for_toolkit(const Toolchain *toolchain) {
    Words flags = code_flags(toolchain);
    vec_each(flag, &toolchain->cflags) {
        if (reaches_toolkit(*flag)) vec_push(&flags, *flag);
    }
    // Lines are enough for a profile, and link much faster than types and variables do.
    words_add(&flags, "-std=gnu17", text_format("-I%s/common", toolchain->resources),
              kind_of_toolkit(toolchain) == BUILD_DEBUG ? "-g" : "-g1");
    if (SYSTEM.package_prefix)
        words_add(&flags, text_format("-idirafter%s/include", SYSTEM.package_prefix));
    return flags;
}

// As in a Makefile, the link gets cflags too, since flags such as --coverage need a library.
Words flags_for_link(const Toolchain *toolchain) {
    Words flags = code_flags(toolchain);
    words_extend(&flags, toolchain->libs);
    vec_each(flag, &toolchain->cflags) words_add(&flags, for_language(*flag, LANGUAGE_C));
    words_add(&flags, "-w", "-lm", SYSTEM.iconv_flag);
    return flags;
}
