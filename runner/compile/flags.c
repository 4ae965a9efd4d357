#include "compile/flags.h"

#include "base/system.h"
#include "base/text.h"

bool flags_optimise(Words flags) {
    bool optimise = false;
    vec_each(flag, &flags) {
        if (str_starts(*flag, "-O")) optimise = !str_eq(*flag, "-O0");
    }
    return optimise;
}

static BuildKind kind_of_toolkit(const Toolchain *toolchain) {
    BuildKind kind = toolchain->kind;
    return kind < BUILD_GUARDED ? kind : kind == BUILD_GUARDED ? BUILD_SANITIZED : BUILD_DEBUG;
}

// What the day, the toolkit and the link must agree on.
static Words shared_flags(const Toolchain *toolchain, const Compiler *compiler) {
    Words flags = {0};
    words_add(&flags, "-pipe", "-pthread", "-ffp-contract=off"); // the same sums on every processor
    if (kind_of_toolkit(toolchain) == BUILD_DEBUG)
        words_add(&flags, "-O0", "-gdwarf-4"); // valgrind 3.19 cannot read clang's version 5
    else if (kind_of_toolkit(toolchain) == BUILD_SANITIZED)
        words_add(&flags, "-Og", compiler->native_flag, "-fsanitize=address,undefined",
                  "-fno-sanitize-recover=all", "-fno-omit-frame-pointer",
                  "-fno-optimize-sibling-calls");
    else
        words_add(&flags, "-O2", compiler->native_flag);
    return flags;
}

// A standard applies only to its own language. Every compiler knows C23 by its older name, c2x.
static const char *for_language(const char *flag, Language language) {
    if (!str_starts(flag, "-std=")) return flag;
    if (str_contains(flag, "++") != (language == LANGUAGE_CXX)) return NULL;
    return str_eq(flag, "-std=c23") ? "-std=c2x" : str_eq(flag, "-std=gnu23") ? "-std=gnu2x" : flag;
}

Words flags_for_reading(const Toolchain *toolchain, Language language) {
    Words flags = vec_copy(&toolchain->include_flags);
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

static void add_warning_flags(Words *flags, Language language, bool clang) {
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
    if (language == LANGUAGE_C) add_warning(flags, "absolute-value");
}

// runner/harness/checks.c has the handlers. gcc's plain `bounds` skips an array at the end of a
// struct, and clang's includes a check that stops the program.
static void add_check_flags(Words *flags, bool clang) {
    words_add(flags,
              "-fsanitize=signed-integer-overflow,shift,integer-divide-by-zero,float-cast-overflow",
              clang ? "-fsanitize=array-bounds,implicit-signed-integer-truncation"
                    : "-fsanitize=bounds-strict");
}

// A stack must name the right lines. gcc would otherwise merge functions that are alike, and both
// compilers the ways to a failure. binutils 2.40 does not see what clang has inlined in DWARF 5.
static void add_stack_flags(Words *flags, bool checked, bool clang) {
    words_add(flags, clang ? "-fdebug-default-version=4" : "-fno-ipa-icf");
    if (checked && clang) words_add(flags, "-mllvm", "-enable-tail-merge=false");
    if (checked && !clang)
        words_add(flags, "-fno-crossjumping", "-fno-tree-tail-merge", "-fno-partial-inlining");
}

// Both compilers can be made to call a function before each load; runner/harness/checks.c has it.
static void add_opinion_flags(Words *flags, BuildKind kind, const Compiler *compiler) {
    bool clang = compiler->clang;
    words_add(flags, "-Wno-error", kind == BUILD_GUARDED ? "-Og" : "-O0");
    if (kind != BUILD_PORTABLE && (clang || compiler->version >= 12))
        words_add(flags, "-ftrivial-auto-var-init=pattern");
    if (kind == BUILD_GUARDED)
        words_add(flags, "-fno-sanitize=undefined", "-fsanitize-recover=address",
                  "-D_GLIBCXX_ASSERTIONS");
    else if (kind == BUILD_PORTABLE && clang)
        words_add(flags, "-fsanitize=implicit-unsigned-integer-truncation");
    else if (kind == BUILD_TRACED && clang)
        words_add(flags, "-fsanitize-coverage=func,trace-loads");
    else if (kind == BUILD_TRACED)
        words_add(flags, "-fsanitize=kernel-address", "--param=asan-instrument-writes=0",
                  "-U__SANITIZE_ADDRESS__");
}

Words flags_for_day(const Toolchain *toolchain, const Compiler *compiler) {
    bool clang = compiler->clang;
    BuildKind kind = toolchain->kind;
    Words flags = shared_flags(toolchain, compiler);
    words_add(&flags, kind == BUILD_DEBUG ? "-g3" : "-g1");
    add_stack_flags(&flags, toolchain->checked, clang);
    add_warning_flags(&flags, compiler->language, clang);
    if (toolchain->checked && !toolchain->sanitized) add_check_flags(&flags, clang);
    // The toolkit's own checks take checksums of padding, which valgrind would report.
    if ((toolchain->checked && kind != BUILD_PORTABLE) || kind == BUILD_SANITIZED)
        words_add(&flags, "-DAOC_CHECKED=1");
    words_extend(&flags, flags_for_reading(toolchain, compiler->language));
    add_message_flags(&flags, clang);
    // Under -flto, gcc adds the calls of the checks' handlers too late for the linker, or never.
    if (toolchain->checked) words_add(&flags, "-fno-lto");
    // These come last to override the user's -O3, which would hide variables and lines, or be slow.
    if (kind == BUILD_DEBUG || kind == BUILD_QUICK) words_add(&flags, "-O0");
    if (kind == BUILD_SANITIZED) words_add(&flags, "-Og");
    if (kind >= BUILD_GUARDED) add_opinion_flags(&flags, kind, compiler);
    return flags;
}

// These were warnings until gcc 14 and clang 16, so old programs still have them.
#define LENIENT                                                                                \
    " -Wno-error=implicit-function-declaration -Wno-error=implicit-int -Wno-error=return-type" \
    " -Wno-error=int-conversion -Wno-error=incompatible-pointer-types"

// gcc 12 and clang 14 know the syntax of C23, but not its new keywords.
#define IMITATED_C23                                                                 \
    "-std=gnu2x -include stdbool.h -include stdalign.h '-Dnullptr=((void *)0)' "     \
    "-Dconstexpr=const -Dthread_local=_Thread_local -Dstatic_assert=_Static_assert " \
    "'-Dtypeof_unqual(x)=__typeof__(((void)0, (x)))'"

static bool chooses_standard(const Toolchain *toolchain, Language language) {
    vec_each(flag, &toolchain->cflags) {
        if (str_starts(*flag, "-std=") && for_language(*flag, language)) return true;
    }
    return false;
}

// A program is first read as the compiler would read it by itself, so that it means the same under
// aoc. Nothing tells us which standard it was written for, so others follow. A day that is written
// for aoc starts with C23, if the compiler has that.
Words flags_standards(const Toolchain *toolchain, const Compiler *compiler) {
    int64_t usual = compiler->standard;
    bool is_chosen = chooses_standard(toolchain, compiler->language), is_c23 = usual > 201710;
    bool has_c23 = compiler->version >= (compiler->clang ? 16 : 13);
    Words standards = {0};
    if (compiler->language == LANGUAGE_CXX) {
        words_add(&standards, "");
        if (!is_chosen)
            words_add(&standards, usual == 202002 ? NULL : "-std=gnu++2a", "-std=gnu++2b",
                      usual == 201402 ? NULL : "-std=gnu++14");
    } else if (toolchain->starts_as_c23 && is_chosen) {
        words_add(&standards, "", is_c23 ? IMITATED_C23 : NULL);
    } else if (toolchain->starts_as_c23) {
        words_add(&standards, has_c23 ? "-std=gnu2x" : NULL, "-std=gnu17");
    } else if (is_chosen || (!has_c23 && usual == 201710)) {
        words_add(&standards, LENIENT, IMITATED_C23 LENIENT);
    } else {
        // Leniency waits for C17, or old code that is right there would draw C23's warnings.
        words_add(&standards, "", has_c23 && !is_c23 ? "-std=gnu2x" : NULL, "-std=gnu17" LENIENT,
                  IMITATED_C23 LENIENT);
    }
    return standards;
}

Words flags_for_toolkit(const Toolchain *toolchain, const Compiler *compiler) {
    Words flags = shared_flags(toolchain, compiler);
    // AddressSanitizer also finds a day's bad pointer, and these checks take long to compile.
    if (kind_of_toolkit(toolchain) == BUILD_SANITIZED)
        words_add(&flags, "-fno-sanitize=null,alignment,pointer-overflow,object-size");
    words_extend(&flags, toolchain->code_flags);
    if (toolchain->checked && str_contains(words_join(flags, " "), "-flto"))
        words_add(&flags, "-fno-lto"); // as for the day
    // Lines are enough for a profile, and link much faster than types and variables do.
    words_add(&flags, "-std=gnu17", text_format("-I%s/common", toolchain->resources),
              kind_of_toolkit(toolchain) == BUILD_DEBUG ? "-g" : "-g1");
    // Unoptimised, it would call common/inline.c, which an old program does not get.
    if (kind_of_toolkit(toolchain) == BUILD_DEBUG) words_add(&flags, "-DAOC_CORE=static inline");
    if (SYSTEM.package_prefix)
        words_add(&flags, text_format("-idirafter%s/include", SYSTEM.package_prefix));
    return flags;
}

// As in a Makefile, the link gets cflags too, since flags such as --coverage need a library.
Words flags_for_link(const Toolchain *toolchain, const Compiler *compiler) {
    Words flags = shared_flags(toolchain, compiler);
    words_extend(&flags, toolchain->libs);
    vec_each(flag, &toolchain->cflags) words_add(&flags, for_language(*flag, LANGUAGE_C));
    words_add(&flags, "-w", "-lm", SYSTEM.iconv_flag);
    return flags;
}
