// Prepares a pattern as a list of steps, and runs them. A step handles only text that is just as
// the pattern has it, with small numbers. It leaves anything else to the general matcher.
#include "parse_matcher.h"

enum { BY_MATCHER, BY_DIGITS, BY_CHAR, BY_RUN, PATTERN_END };

// Says whether the list is all ASCII, which is what the step has bits for.
static bool prepare_list(AocStep *step, Str list) {
    step->listed[0] = step->listed[1] = 0;
    while (list.len > 0) {
        Range range = take_range(&list);
        if (range.last > 127) return false;
        for (int c = range.first; c <= range.last; c++) step->listed[c / 64] |= 1ULL << c % 64;
    }
    return true;
}

static bool prepare_range(AocStep *step, Str range, AocKind kind) {
    uint64_t most = kind_most(kind);
    int64_t low = INT64_MIN, high = INT64_MAX;
    if (range.len > 0 && !range_read(range, &low, &high)) return false;
    step->least = kind_is_signed(kind) ? -(int64_t)most - 1 : 0;
    step->most = most > INT64_MAX ? INT64_MAX : (int64_t)most;
    if (low > step->least) step->least = low;
    if (high < step->most) step->most = high;
    return true;
}

static uint8_t prepare_field(AocStep *step, Str limits, AocKind kind) {
    if (kind == AOC_KIND_CHAR)
        return prepare_list(step, limits.len ? limits : str_of(" -~")) ? BY_CHAR : BY_MATCHER;
    if (kind == AOC_KIND_STR) return limits.len && prepare_list(step, limits) ? BY_RUN : BY_MATCHER;
    return prepare_range(step, limits, kind) ? BY_DIGITS : BY_MATCHER;
}

// Returns where the literal text ends.
static const char *prepare_literal(AocStep *step, const char *at) {
    *step = (AocStep){.literal = at, .is_verbatim = true};
    for (; *at && !at_field(at); at += 1 + at_doubled_brace(at)) {
        step->is_verbatim &= !at_doubled_brace(at);
        step->ends_in_space = is_space(*at);
        step->has_word |= !step->ends_in_space;
    }
    step->len = (int32_t)(at - step->literal);
    return at;
}

static const char *miscount(const char *pattern, const AocTargets *targets) {
    return str_format("the pattern \"%s\" does not have one {} for each of %td variables%s",
                      pattern, targets->count,
                      strchr(pattern, '%') ? ": write {} in place of %d, %s or %c" : "")
        .data;
}

// A faulty pattern ends in a step that fails once a text gets that far. For parse_try() that may be
// never, so it only warns here.
static void prepare(AocStep *step, const char *pattern, bool must, const AocTargets *targets) {
    const char *at = pattern;
    for (ptrdiff_t i = 0;; i++, step++) {
        at = prepare_literal(step, at);
        if (!*at || i == targets->count) {
            step->method = PATTERN_END;
            if (!*at && i == targets->count) return;
            if (must) aoc_misuse(targets->caller, "%s", miscount(pattern, targets));
            aoc_warn(targets->caller, "%s", miscount(pattern, targets));
            step->is_verbatim = false;
            return;
        }
        const char *close = strchr(at, '}');
        if (!close || i == AOC_MOST_TARGETS) return;
        step->method = prepare_field(step, (Str){at + 1, close - at - 1}, target_kind(targets, i));
        at = close + 1;
    }
}

// Each of the next three returns where the text goes on, or NULL if the step cannot tell.

AOC_INLINE const char *skip_literal(const AocStep *step, const char *at, const char *end) {
    ptrdiff_t len = step->len;
    if (len == 0 && step->is_verbatim) return at;
    if (end - at < len || !step->is_verbatim) return NULL;
    if (len < 4) {
        if (at[0] != step->literal[0] || at[len / 2] != step->literal[len / 2] ||
            at[len - 1] != step->literal[len - 1])
            return NULL;
    } else {
        for (ptrdiff_t i = 0; i < len - 4; i += 4)
            if (memcmp(at + i, step->literal + i, 4) != 0) return NULL;
        if (memcmp(at + len - 4, step->literal + len - 4, 4) != 0) return NULL;
    }
    at += len;
    return step->ends_in_space && at < end && is_space(*at) ? NULL : at;
}

AOC_INLINE const char *read_digits(const AocStep *step, const char *at, const char *end,
                                   AocKind kind, void *variable) {
    bool negative = at < end && *at == '-';
    const char *first = at += negative;
    uint64_t magnitude = 0;
    for (; at < end && is_digit(*at); at++) magnitude = magnitude * 10 + (uint64_t)(*at - '0');
    if (at == first || at - first > 18) return NULL;
    int64_t value = negative ? -(int64_t)magnitude : (int64_t)magnitude;
    if (value < step->least || value > step->most) return NULL;
    integer_store((uint64_t)value, kind, variable);
    return at;
}

AOC_INLINE bool takes(const AocStep *step, char c) {
    return (uint8_t)c < 128 && step->listed[(uint8_t)c / 64] >> (uint8_t)c % 64 & 1;
}

AOC_INLINE const char *read_field(const AocStep *step, const char *at, const char *end,
                                  AocKind kind, void *variable) {
    if (!variable) return NULL;
    if (step->method == BY_DIGITS) return read_digits(step, at, end, kind, variable);
    if (step->method == BY_MATCHER || at == end || !takes(step, *at)) return NULL;
    const char *first = at++;
    if (step->method == BY_CHAR) {
        *(char *)variable = *first;
        return at;
    }
    while (at < end && takes(step, *at)) at++;
    *(Str *)variable = (Str){first, at - first};
    return at;
}

// Goes on from step `i`. Each piece tries its short cut, and then the matcher.
__attribute__((noinline)) static bool run_with_matcher(Matcher matcher, const AocStep *steps,
                                                       ptrdiff_t i) {
    const AocTargets *targets = matcher.targets;
    for (;; i++) {
        const AocStep *step = &steps[i];
        const char *next = skip_literal(step, matcher.at, matcher.end);
        bool is_last = step->method == PATTERN_END;
        matcher.pattern = step->literal;
        if (next && (!is_last || next == matcher.end))
            matcher.at = next;
        else if (!match_literal(&matcher))
            return false;
        matcher.pattern = step->literal + step->len;
        if (is_last && (*matcher.pattern || i != targets->count))
            aoc_misuse(targets->caller, "%s", miscount(steps->literal, targets));
        if (is_last) return true;

        matcher.after_field = i > 0 && !step->has_word;
        next = read_field(step, matcher.at, matcher.end, target_kind(targets, i),
                          targets->pointers[i]);
        if (next)
            matcher.at = next;
        else if (!match_field(&matcher, i))
            return false;
    }
}

// Takes short cuts for as long as they work, with everything in registers.
AOC_INLINE bool run(const AocStep *steps, Str text, bool must, const AocTargets *targets) {
    if (text.len <= 0)
        text = text.data ? text : str_of("");
    else if (is_space(text.data[0]) || is_space(text.data[text.len - 1]))
        text = str_trim(text);
    const char *at = text.data, *end = at + text.len;
    const AocStep *step = steps;
    void *const *variable = targets->pointers;
    for (uint64_t kinds = targets->kinds;; step++, variable++, kinds >>= 4) {
        const char *next = skip_literal(step, at, end);
        if (!next) break;
        if (step->method == PATTERN_END) {
            if (next == end) return true;
            break;
        }
        if (!(next = read_field(step, next, end, kinds & 15, *variable))) break;
        at = next;
    }
    Matcher matcher = {text.data, at, end, .must = must, .targets = targets};
    return run_with_matcher(matcher, steps, step - steps);
}

__attribute__((noinline)) static bool prepare_and_run(Str text, const char *pattern, bool must,
                                                      const AocTargets *targets, AocPattern *kept) {
    AocStep own[AOC_MOST_TARGETS + 1];
    bool keeps = kept && !__atomic_test_and_set(&kept->is_claimed, __ATOMIC_RELAXED);
    AocStep *steps = keeps ? kept->steps : own;
    prepare(steps, pattern, must, targets);
    if (keeps) __atomic_store_n(&kept->source, pattern, __ATOMIC_RELEASE);
    return run(steps, text, must, targets);
}

bool aoc_parse_pattern(Str text, const char *pattern, bool must, const AocTargets *targets,
                       AocPattern *kept) {
    if (!kept || __atomic_load_n(&kept->source, __ATOMIC_ACQUIRE) != pattern)
        return prepare_and_run(text, pattern, must, targets, kept);
    return run(kept->steps, text, must, targets);
}
