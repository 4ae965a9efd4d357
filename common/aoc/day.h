// The day interface, without the toolkit's short names:
//
//     static Answer part1(Puzzle *puzzle) { return answer_int(puzzle->input.len); }
//     AOC_DAY(.part1 = part1);
//
// It also compiles as C++14 or later. The structs here only ever gain fields, at their ends.
#pragma once // IWYU pragma: private, include <aoc.h>

#include <stdio.h>

#include "base.h"
#include "internal/number.h"

// What each of a day's entries is given.
typedef struct {
    // The input file as UTF-8, NUL-terminated, with each line ended by LF alone.
    AocStr input;
    // Whatever `.prepare` leaves for the parts. Each part sees memory as `.prepare` left it.
    void *state;
    struct AocHost *host; // private
} Puzzle;

typedef enum { AOC_UNSOLVED, AOC_SIGNED, AOC_UNSIGNED, AOC_TEXT, AOC_PICTURE } AocAnswerKind;

// Made by the answer_ functions. Unsolved when zeroed.
typedef struct {
    AocAnswerKind kind;
    bool approximate;
    uint64_t number;
    AocStr text;
    const char *note;
} Answer;

// What `.check` judges: is `answer` as good as `expected`?
typedef struct {
    Puzzle *puzzle; // as the part left it
    int part;
    AocStr answer, expected;
} AnswerCheck;

// What `.generate` is asked for: a valid input, the same for the same seed and size.
typedef struct {
    Puzzle *puzzle; // for parameters; it has no input
    uint64_t seed;
    int size; // at least 1: the side of a grid, the number of lines, or the like
    FILE *out;
} PuzzleGenerator;

// The entries that AOC_DAY() registers.
typedef struct {
    Answer (*part1)(Puzzle *);
    Answer (*part2)(Puzzle *);
    void (*prepare)(Puzzle *);           // parsing and shared work; its failure fails both parts
    bool (*check)(AnswerCheck *);        // for answers that are not unique, in place of equality
    void (*generate)(PuzzleGenerator *); // writes a random input
    int sample_size;                     // the generator's size for a full input; 100 if 0
    void (*show)(Puzzle *);              // emits frames, after `.prepare`: see <aoc/show.h>
} AocDay;

#ifndef __cplusplus
// AOC_DAY(.part1 = part1, ...): registers a day's entries, all of them optional: see AocDay.
#define AOC_DAY(...)                    \
    extern const AocDay AOC_DAY_SYMBOL; \
    const AocDay AOC_DAY_SYMBOL = {__VA_ARGS__}
#endif

// A program that links several modules compiles each with a symbol of its own.
#ifndef AOC_DAY_SYMBOL
#define AOC_DAY_SYMBOL aoc_day_entries
#endif

// The answer of a part that is not written yet.
static inline Answer answer_unsolved(void) {
    Answer answer = {AOC_UNSOLVED, false, 0, {NULL, 0}, NULL};
    return answer;
}

// An integer of any type, exactly. A real draws a warning unless it is whole, and small enough to
// be exact. answer_uint() converts to uint64_t first, and warns if the number is negative.
Answer answer_int(int64_t value) AOC_LINK(answer_int);
Answer answer_uint(uint64_t value) AOC_LINK(answer_uint);

// Text of any length, from a format, or a copy of a Str or a C string.
Answer answer_text(const char *format, ...) AOC_LINK(answer_text) AOC_PRINTF(1);
Answer answer_str(AocStr text) AOC_LINK(answer_str);

// A Grid, or rows of pixels that are ended by newlines. `.` and space are dark and anything else is
// lit. Other pairs, such as 0 and 1, are recognised too. The answer is the letters that they spell,
// or the picture itself if they cannot be read.
Answer answer_picture(AocStr rows) AOC_LINK(answer_picture);

// The same answer, with a remark that is shown beside it.
Answer answer_note(Answer answer, const char *format, ...) AOC_LINK(answer_note) AOC_PRINTF(2);

// The same answer, marked as unproven: it is never recorded, compared or submitted.
static inline Answer answer_approximate(Answer answer) {
    answer.approximate = true;
    return answer;
}

// The text of an answer as it is shown, compared and submitted: a number in decimal, the letters of
// a picture, and "" if it is unsolved. It ends in a NUL.
AocStr answer_string(Answer answer) AOC_LINK(answer_string);

// Ends the step because the input is wrong. `line` counts from 1, and is 0 for none.
AOC_NORETURN void puzzle_reject(Puzzle *puzzle, int64_t line, const char *format, ...)
    AOC_LINK(puzzle_reject) AOC_PRINTF(3);

// Ends the step as skipped, because the input is too large for this variant.
AOC_NORETURN void puzzle_decline(Puzzle *puzzle, const char *format, ...) AOC_LINK(puzzle_decline)
    AOC_PRINTF(2);

// A parameter from --param or the case, or else `fallback`. A value of the wrong form is rejected.
int64_t puzzle_param_int(Puzzle *puzzle, const char *name, int64_t fallback)
    AOC_LINK(puzzle_param_int);
int64_t puzzle_param_int_in(Puzzle *puzzle, const char *name, int64_t fallback, int64_t least,
                            int64_t most) AOC_LINK(puzzle_param_int_in);
double puzzle_param_real(Puzzle *puzzle, const char *name, double fallback)
    AOC_LINK(puzzle_param_real);
const char *puzzle_param_text(Puzzle *puzzle, const char *name, const char *fallback)
    AOC_LINK(puzzle_param_text);

// Rejects any parameter that has not been read yet. Without this, one draws only a warning.
void puzzle_params_done(Puzzle *puzzle) AOC_LINK(puzzle_params_done);

// Tells how far a long step has come: `done` of `total` (0 if unknown), and a remark or NULL. Any
// thread may call it. Each call reads the clock.
void puzzle_progress(Puzzle *puzzle, int64_t done, int64_t total, const char *remark)
    AOC_LINK(puzzle_progress);

// What the macros below expand to. `size` is that of the number's type.
Answer aoc_answer_number(AocNumber number, size_t size, bool as_unsigned, AocCaller caller)
    AOC_LINK(answer_number);

// Macros of the same names stand before the answer_ functions, so that they take more types.
#ifdef __cplusplus
#include "internal/day_cpp.h"
#else
#include "internal/argument.h"

#define answer_int(...) aoc_answer(AOC_FRESH, false, __VA_ARGS__)
#define answer_uint(...) aoc_answer(AOC_FRESH, true, __VA_ARGS__)
#define answer_str(...) answer_str(aoc_text(__VA_ARGS__))
#define answer_picture(...) \
    aoc_if_enclosed(aoc_picture_once, aoc_picture, __VA_ARGS__, 0)(AOC_FRESH, __VA_ARGS__)

#define aoc_answer(given, as_unsigned, ...)                                                        \
    AOC_BLOCK(                                                                                     \
        aoc_take(given, __VA_ARGS__); AOC_REQUIRE(                                                 \
            aoc_is_number(given),                                                                  \
            "this takes a number: write * before a pointer to one, or use answer_str() for text"); \
        aoc_answer_number(aoc_number(given), sizeof given, as_unsigned, AOC_HERE);)

struct AocGrid; // Grid, from <aoc/grid.h>
Answer aoc_picture_of_grid(struct AocGrid grid) AOC_LINK(picture_of_grid);
Answer aoc_picture_of_chars(const char *rows) AOC_LINK(picture_of_chars);

// As with aoc_text(), only what is in parentheses may go through a variable.
#define aoc_picture_once(given, ...) AOC_BLOCK(aoc_take(given, __VA_ARGS__); aoc_picture(0, given);)

// clang-format off
#define aoc_picture(unused, ...) _Generic(AOC_BLOCK(                                              \
    AOC_TYPE(__VA_ARGS__) *aoc_type = 0;                                                          \
    AOC_REQUIRE(_Generic(aoc_type, struct AocGrid *: 1, AocStr *: 1, char **: 1, const char **: 1, \
                         default: 0), "this takes a Grid, a Str or a C string");                  \
    aoc_type;), struct AocGrid *: aoc_picture_of_grid, AocStr *: answer_picture,                  \
    default: aoc_picture_of_chars)(__VA_ARGS__)
// clang-format on
#endif
