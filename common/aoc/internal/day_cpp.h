// The macros of <aoc/day.h> for C++. That header includes this one.
#pragma once // IWYU pragma: private, include <aoc/day.h>

#ifdef __cplusplus
#include <type_traits>
#include <utility>

// C++ wants designated fields in the order of their declaration, so each becomes an assignment. The
// function is constexpr because the harness reads the entries before any constructor has run.
#define AOC_DAY(...)                                     \
    static constexpr AocDay aoc_make_day() {             \
        AocDay aoc_day = {};                             \
        aoc_assign_entries(__VA_ARGS__, , , , , , , , ); \
        return aoc_day;                                  \
    }                                                    \
    extern const AocDay AOC_DAY_SYMBOL;                  \
    constexpr AocDay AOC_DAY_SYMBOL = aoc_make_day()

#define aoc_assign_entries(a, b, c, d, e, f, g, ...)                                               \
    (void)(aoc_day a), (void)(aoc_day b), (void)(aoc_day c), (void)(aoc_day d), (void)(aoc_day e), \
        (void)(aoc_day f), (void)(aoc_day g)

#define answer_int(...) aoc_answer(+(__VA_ARGS__), false, AOC_HERE)
#define answer_uint(...) aoc_answer(+(__VA_ARGS__), true, AOC_HERE)

// These also take a std::string or a std::string_view.
#define answer_str(...) answer_str(aoc_answer_text(__VA_ARGS__))
#define answer_picture(...) answer_picture(aoc_answer_text(__VA_ARGS__))

template <typename Number> Answer aoc_answer(Number value, bool as_unsigned, AocCaller caller) {
    bool is_real = std::is_floating_point<Number>::value;
    AocNumber number = {is_real, value != 0 && !(value > 0),
                        is_real ? 0 : static_cast<__uint128_t>(value),
                        static_cast<long double>(value)};
    return aoc_answer_number(number, sizeof value, as_unsigned, caller);
}

inline AocStr aoc_answer_text(AocStr text) { return text; }

inline AocStr aoc_answer_text(const char *text) {
    return {text, text ? static_cast<ptrdiff_t>(__builtin_strlen(text)) : 0};
}

template <typename Text, typename = decltype(std::declval<Text>().data())>
AocStr aoc_answer_text(const Text &text) {
    return {text.data(), static_cast<ptrdiff_t>(text.size())};
}
#endif
