#include <float.h>
#include <inttypes.h>

#include "aoc/day.h"
#include "aoc/letters.h"
#include "aoc/strbuf.h"

Answer(answer_int)(int64_t value) { return (Answer){AOC_SIGNED, .number = (uint64_t)value}; }
Answer(answer_uint)(uint64_t value) { return (Answer){AOC_UNSIGNED, .number = value}; }

static Answer answer_of_integer(AocNumber number, bool as_unsigned, AocCaller caller) {
    bool fits_signed =
        number.is_negative ? (__int128_t)number.bits >= INT64_MIN : number.bits <= INT64_MAX;
    if (fits_signed && !as_unsigned) return (answer_int)((int64_t)number.bits);
    if (!fits_signed && number.bits > UINT64_MAX) return answer_str(aoc_number_digits(number).text);
    if (number.is_negative)
        aoc_warn(caller, "answer_uint() was given %s, which is negative: use answer_int()",
                 aoc_number_digits(number).text);
    return (answer_uint)((uint64_t)number.bits);
}

static Answer answer_of_real(AocNumber number, size_t size, bool as_unsigned, AocCaller caller) {
    if (!(number.real > -0x1p127L && number.real < 0x1p127L)) {
        aoc_warn(caller, "the answer is %Lg, which no integer can hold", number.real);
        return answer_text("%.0Lf", number.real);
    }
    AocNumber whole = aoc_number_signed((__int128_t)number.real);
    int digits = size == sizeof(float)    ? FLT_MANT_DIG
                 : size == sizeof(double) ? DBL_MANT_DIG
                                          : LDBL_MANT_DIG;
    if (aoc_number_as_real(whole) != number.real)
        aoc_warn(caller, "the answer %s is not whole, and is cut to %s: round it with llround()",
                 aoc_number_digits(number).text, aoc_number_digits(whole).text);
    else if ((whole.is_negative ? -whole.bits : whole.bits) >> digits)
        aoc_warn(caller, "the answer %s is a real that is too large to be exact: work in integers",
                 aoc_number_digits(whole).text);
    return answer_of_integer(whole, as_unsigned, caller);
}

Answer aoc_answer_number(AocNumber number, size_t size, bool as_unsigned, AocCaller caller) {
    return number.is_real ? answer_of_real(number, size, as_unsigned, caller)
                          : answer_of_integer(number, as_unsigned, caller);
}

Answer answer_text(const char *format, ...) {
    StrBuf text = {0};
    va_list args;
    va_start(args, format);
    strbuf_vformat(&text, format, args);
    va_end(args);
    return (Answer){AOC_TEXT, .text = strbuf_str(&text)};
}

Answer(answer_str)(Str text) { return (Answer){AOC_TEXT, .text = {str_cstr(text), text.len}}; }

Answer answer_note(Answer answer, const char *format, ...) {
    StrBuf note = {0};
    va_list args;
    va_start(args, format);
    strbuf_vformat(&note, format, args);
    va_end(args);
    answer.note = strbuf_str(&note).data;
    return answer;
}

static Str letters_or_picture(Str picture) {
    Str letters = letters_read(picture);
    return letters.len > 0 ? letters : picture;
}

Str answer_string(Answer answer) {
    switch (answer.kind) {
    case AOC_SIGNED: return str_format("%" PRId64, (int64_t)answer.number);
    case AOC_UNSIGNED: return str_format("%" PRIu64, answer.number);
    case AOC_TEXT: return answer.text;
    case AOC_PICTURE: return letters_or_picture(answer.text);
    case AOC_UNSOLVED: break;
    }
    return str_of("");
}
