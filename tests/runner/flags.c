// The flags for a Mac with Apple silicon. This file plays one by compiling flags.c with a SYSTEM of
// its own.
#define SYSTEM PLAYED_SYSTEM
#include "compile/flags.c" // NOLINT(bugprone-suspicious-include)

#include "support/support.h"

const System SYSTEM = {
    .native_flag = "-mcpu=native", .iconv_flag = "-liconv", .package_prefix = "/opt/homebrew"};

START_TEST(a_mac_links_iconv_and_finds_homebrew) {
    Toolchain toolchain = {BUILD_FAST, .resources = "/aoc"};
    Compiler apple = {.clang = true, .native_flag = SYSTEM.native_flag};
    ck_assert(words_contain(flags_for_link(&toolchain, &apple), "-liconv"));
    Words flags = flags_for_toolkit(&toolchain, &apple);
    ck_assert(words_contain(flags, "-mcpu=native") && !words_contain(flags, "-march=native"));
    ck_assert(words_contain(flags, "-idirafter/opt/homebrew/include"));
}

START_TEST(a_standard_reaches_only_its_own_language) {
    Toolchain toolchain = {BUILD_FAST, .resources = "/aoc"};
    words_add(&toolchain.cflags, "-std=c23", "-std=c++17");
    Words c = flags_for_reading(&toolchain, LANGUAGE_C);
    Words cxx = flags_for_reading(&toolchain, LANGUAGE_CXX);
    assert_text(vec_last(&c), "-std=c2x");
    ck_assert(words_contain(cxx, "-std=c++17") && !words_contain(cxx, "-std=c2x"));
}

// The -std flag of each attempt, or "usual".
static const char *attempts(Toolchain toolchain, Compiler compiler) {
    Words names = {0}, standards = flags_standards(&toolchain, &compiler);
    vec_each(each, &standards) {
        Str flags = str_of(*each);
        vec_push(&names, str_skip(&flags, "-std=") ? str_cstr(str_cut(&flags, " ")) : "usual");
    }
    return words_join(names, " ");
}

START_TEST(each_compiler_starts_with_its_own_standard_and_a_new_day_with_c23) {
    Toolchain old = {0}, day = {.starts_as_c23 = true};
    Compiler gcc12 = {.language = LANGUAGE_C, .version = 12, .standard = 201710};
    Compiler gcc14 = {.language = LANGUAGE_C, .version = 14, .standard = 201710};
    Compiler gcc15 = {.language = LANGUAGE_C, .version = 15, .standard = 202311};
    Compiler clang14 = {.language = LANGUAGE_C, .clang = true, .version = 14, .standard = 201710};
    assert_text(attempts(old, gcc12), "usual gnu2x");
    assert_text(attempts(old, gcc14), "usual gnu2x gnu17 gnu2x");
    assert_text(attempts(old, gcc15), "usual gnu17 gnu2x");
    assert_text(attempts(day, clang14), "gnu17");
    assert_text(attempts(day, gcc14), "gnu2x gnu17");
    words_add(&day.cflags, "-std=c11");
    assert_text(attempts(day, gcc14), "usual");
}

TEST_SUITE("flags", each_compiler_starts_with_its_own_standard_and_a_new_day_with_c23,
           a_mac_links_iconv_and_finds_homebrew, a_standard_reaches_only_its_own_language)
