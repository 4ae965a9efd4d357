// Prepares a pattern as a list of steps, and runs them. A step handles only text that is just as
// the pattern has it, with small numbers. It leaves anything else to the general matcher.
#include "parse_matcher.h"

// BY_WORD and BY_REST are right only if the rest of the pattern then matches by short cuts too.
enum { BY_MATCHER, BY_DIGITS, BY_CHAR, BY_RUN, BY_WORD, BY_REST, PATTERN_END };

// Says whether the list suits a short cut. The step has bits only for ASCII, and a space might
// belong to the literal before the field.
static bool prepare_list(AocStep *step, Str list) {
    step->listed[0] = step->listed[1] = 0;
    while (list.len > 0) {
        Range range = take_range(&list);
        if (range.last > 127) return false;
        for (int c = range.first; c <= range.last; c++) {
            if (is_space((char)c)) return false;
            step->listed[c / 64] |= 1ULL << c % 64;
        }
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

// A Str with no list is mostly one word, which ends where the pattern's text `after` it starts.
static uint8_t prepare_text(AocStep *step, const char *after) {
    if (!*after) return BY_REST;
    if (at_field(after) || (is_space(*after) && (!after[1] || is_space(after[1]))))
        return BY_MATCHER;
    prepare_list(step, str_of("!-~"));
    if ((uint8_t)*after < 128) step->listed[*after / 64] &= ~(1ULL << *after % 64);
    return BY_WORD;
}

static uint8_t prepare_field(AocStep *step, Str limits, AocKind kind) {
    step->kind = (uint8_t)kind;
    if (kind == AOC_KIND_CHAR)
        return prepare_list(step, limits.len ? limits : str_of("!-~")) ? BY_CHAR : BY_MATCHER;
    if (kind == AOC_KIND_STR && !limits.len) return prepare_text(step, limits.data + 1);
    if (kind == AOC_KIND_STR) return prepare_list(step, limits) ? BY_RUN : BY_MATCHER;
    return prepare_range(step, limits, kind) ? BY_DIGITS : BY_MATCHER;
}

// Returns where the literal text ends.
static const char *prepare_literal(AocStep *step, const char *at) {
    *step = (AocStep){.literal = at, .first = *at, .is_verbatim = true};
    for (; *at && !at_field(at); at++)
        if (at_doubled_brace(at)) {
            step->is_verbatim = false;
            at++;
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

// Says whether every step has a short cut. A faulty pattern ends in a step that fails once a text
// gets that far. For parse_try() that may be never, so it only warns here.
static bool prepare(AocStep *step, const char *pattern, bool must, const AocTargets *targets) {
    bool is_simple = true;
    const char *at = pattern;
    for (ptrdiff_t i = 0;; i++, step++) {
        at = prepare_literal(step, at);
        is_simple &= step->is_verbatim;
        if (!*at || i == targets->count) {
            step->method = PATTERN_END;
            if (!*at && i == targets->count) return is_simple;
            if (must) aoc_misuse(targets->caller, "%s", miscount(pattern, targets));
            aoc_warn(targets->caller, "%s", miscount(pattern, targets));
            return false;
        }
        const char *close = strchr(at, '}');
        if (!close || i == AOC_MOST_TARGETS) return false;
        target_variable(targets, i); // which must not be NULL
        step->method = prepare_field(step, (Str){at + 1, close - at - 1}, target_kind(targets, i));
        is_simple &= step->method != BY_MATCHER;
        at = close + 1;
    }
}

// Each of the next three moves `*at` past what it matches, or returns false if it cannot tell.

AOC_INLINE bool skip_literal(const AocStep *step, const char **at, const char *end) {
    const char *text = *at, *literal = step->literal;
    ptrdiff_t len = step->len;
    if (len == 0) return true;
    if (end - text < len || *text != step->first) return false;
    if (len >= 4) {
        for (ptrdiff_t i = 0; i < len - 4; i += 4)
            if (memcmp(text + i, literal + i, 4) != 0) return false;
        if (memcmp(text + len - 4, literal + len - 4, 4) != 0) return false;
    } else if (len >= 2 && memcmp(text + len - 2, literal + len - 2, 2) != 0) {
        return false;
    }
    *at += len;
    return true;
}

AOC_INLINE bool read_digits(const AocStep *step, const char **at, const char *end, void *variable) {
    const char *next = *at;
    bool negative = *next == '-';
    if (negative && ++next == end) return false;
    uint64_t value = (uint8_t)*next - 48U;
    if (value > 9) return false;
    for (uint64_t digit; ++next < end && (digit = (uint8_t)*next - 48U) <= 9;)
        value = value * 10 + digit;
    if (negative) value = -value;
    if (next - *at > 18 || (int64_t)value < step->least || (int64_t)value > step->most)
        return false;
    integer_store(value, step->kind, variable);
    *at = next;
    return true;
}

AOC_INLINE bool takes(const AocStep *step, char c) {
    return (uint8_t)c < 128 && step->listed[(uint8_t)c / 64] >> (uint8_t)c % 64 & 1;
}

AOC_INLINE bool read_field(const AocStep *step, const char **at, const char *end, void *variable) {
    if (*at == end) return false;
    if (__builtin_expect(step->method == BY_DIGITS, 1)) return read_digits(step, at, end, variable);
    if (step->method == BY_REST) {
        if (is_space(**at) || is_space(end[-1])) return false;
        *(Str *)variable = (Str){*at, end - *at};
        *at = end;
        return true;
    }
    if (step->method == BY_MATCHER || !takes(step, **at)) return false;
    // The matcher takes no text at all if the pattern's next word is there already.
    if (step->method == BY_WORD && is_space(step[1].first) && **at == step[1].literal[1])
        return false;
    const char *first = (*at)++;
    if (step->method == BY_CHAR) {
        *(char *)variable = *first;
        return true;
    }
    while (*at < end && takes(step, **at)) ++*at;
    *(Str *)variable = (Str){first, *at - first};
    return true;
}

// Takes a short cut through a literal if that leaves nothing for the matcher to do.
static bool skip_whole_literal(const AocStep *step, Matcher *matcher) {
    const char *at = matcher->at, *end = matcher->end;
    if (!step->is_verbatim || !skip_literal(step, &at, end)) return false;
    if (at < end &&
        (step->method == PATTERN_END || (step->len > 0 && is_space(at[-1]) && is_space(*at))))
        return false;
    matcher->at = at;
    return true;
}

// Each piece of the pattern tries its short cut, and then the matcher.
__attribute__((noinline)) static bool run_with_matcher(Str text, const AocStep *steps, bool must,
                                                       const AocTargets *targets) {
    text = text.data ? str_trim(text) : str_of("");
    Matcher matcher = {text.data, text.data, text.data + text.len, .must = must,
                       .targets = targets};
    for (ptrdiff_t i = 0;; i++) {
        const AocStep *step = &steps[i];
        matcher.pattern = step->literal;
        if (!skip_whole_literal(step, &matcher) && !match_literal(&matcher)) return false;
        matcher.pattern = step->literal + step->len;
        if (step->method == PATTERN_END) {
            if (!*matcher.pattern && i == targets->count) return true;
            aoc_misuse(targets->caller, "%s", miscount(steps->literal, targets));
        }
        if (step->method < BY_WORD &&
            read_field(step, &matcher.at, matcher.end, targets->pointers[i]))
            continue;
        matcher.after_field = i > 0 && str_trim_start((Str){step->literal, step->len}).len == 0;
        if (!match_field(&matcher, i)) return false;
    }
}

// Says whether short cuts alone match the whole text. They keep everything in registers.
AOC_INLINE bool run_short_cuts(Str text, const AocStep *step, void *const *variable) {
    if (text.len <= 0) return false;
    const char *at = text.data, *end = at + text.len;
    for (; skip_literal(step, &at, end); step++, variable++) {
        if (step->method == PATTERN_END) return at == end;
        if (!read_field(step, &at, end, *variable)) break;
    }
    return false;
}

__attribute__((noinline)) static bool prepare_and_run(Str text, const char *pattern, bool must,
                                                      const AocTargets *targets, AocPattern *kept) {
    AocPattern own, *prepared = &own;
    if (kept && !__atomic_test_and_set(&kept->is_claimed, __ATOMIC_RELAXED)) prepared = kept;
    prepared->is_simple = prepare(prepared->steps, pattern, must, targets);
    __atomic_store_n(&prepared->source, pattern, __ATOMIC_RELEASE);
    return run_with_matcher(text, prepared->steps, must, targets);
}

bool aoc_parse_pattern(Str text, const char *pattern, bool must, const AocTargets *targets,
                       AocPattern *kept) {
    if (!kept || __atomic_load_n(&kept->source, __ATOMIC_ACQUIRE) != pattern)
        return prepare_and_run(text, pattern, must, targets, kept);
    if (kept->is_simple && run_short_cuts(text, kept->steps, targets->pointers)) return true;
    return run_with_matcher(text, kept->steps, must, targets);
}
