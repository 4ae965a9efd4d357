#include "cli/solving.h"

#include "base/machine.h"
#include "cli/commands.h"
#include "support/support.h"

static Limits limits_of(const char *command_line, int64_t timeout_setting, bool bounded) {
    Words words = {0};
    words_split(str_of(command_line), &words);
    Args args = args_parse(&command_run, words);
    Context context = {&args, {.timeout_s = timeout_setting}};
    SolveOptions options = solving_options(&context);
    return (bounded ? solve_options_bounded(&context.workspace, options) : options).limits;
}

START_TEST(the_option_beats_the_setting_which_beats_the_default) {
    ck_assert_double_eq(limits_of("", 5, false).timeout, 0);
    ck_assert_double_eq(limits_of("", 0, true).timeout, 60);
    ck_assert_double_eq(limits_of("", 5, true).timeout, 5);
    ck_assert_double_eq(limits_of("--timeout 0", 5, true).timeout, 0);
    ck_assert_double_eq(limits_of("--timeout 0.5", 5, false).timeout, 0.5);
    ck_assert_int_eq(limits_of("", 0, false).memory >> 20, machine_memory() >> 21);
}

TEST_SUITE("options", the_option_beats_the_setting_which_beats_the_default)
