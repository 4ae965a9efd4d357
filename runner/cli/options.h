// The name of every option. Code refers to an option by its constant, so a typo does not compile.
#pragma once

// clang-format off
#define EACH_OPTION(X) \
    X(OPT_AGAINST, "against") \
    X(OPT_ALL, "all") \
    X(OPT_BASELINE, "baseline") \
    X(OPT_BLOCK, "block") \
    X(OPT_CASE, "case") \
    X(OPT_CHECK, "check") \
    X(OPT_CHECKS, "checks") \
    X(OPT_CONTACT, "contact") \
    X(OPT_DAY, "day") \
    X(OPT_FORCE, "force") \
    X(OPT_FRAMES, "frames") \
    X(OPT_INPUT, "input") \
    X(OPT_JSON, "json") \
    X(OPT_MARKDOWN, "markdown") \
    X(OPT_MAX_REGRESSION, "max-regression") \
    X(OPT_MEMORY, "memory") \
    X(OPT_NO_CHECKS, "no-checks") \
    X(OPT_OFFLINE, "offline") \
    X(OPT_OUTPUT, "output") \
    X(OPT_PARAM, "param") \
    X(OPT_PART, "part") \
    X(OPT_PIXELS, "pixels") \
    X(OPT_QUIET, "quiet") \
    X(OPT_RANDOM, "random") \
    X(OPT_README, "readme") \
    X(OPT_RECORD, "record") \
    X(OPT_REFRESH, "refresh") \
    X(OPT_SANITIZE, "sanitize") \
    X(OPT_SAVE, "save") \
    X(OPT_SCALE, "scale") \
    X(OPT_SEED, "seed") \
    X(OPT_SIZE, "size") \
    X(OPT_SUBMIT, "submit") \
    X(OPT_SVG, "svg") \
    X(OPT_TIME, "time") \
    X(OPT_TIMEOUT, "timeout") \
    X(OPT_TOOL, "tool") \
    X(OPT_VARIANT, "variant") \
    X(OPT_WAIT, "wait") \
    X(OPT_YEAR, "year")
// clang-format on

#define OPTION_CONSTANT(constant, name) constant,
typedef enum { OPT_NONE, EACH_OPTION(OPTION_CONSTANT) } OptionId;

// Without the dashes.
static inline const char *option_name(OptionId id) {
#define OPTION_NAME(constant, name) [constant] = name,
    static const char *const names[] = {EACH_OPTION(OPTION_NAME)};
    return names[id];
}
