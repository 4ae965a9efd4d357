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

TEST_SUITE("flags", a_mac_links_iconv_and_finds_homebrew, a_standard_reaches_only_its_own_language)
