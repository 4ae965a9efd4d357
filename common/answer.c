#include <inttypes.h>

#include "aoc/day.h"
#include "aoc/letters.h"
#include "aoc/strbuf.h"

Answer answer_text(const char *format, ...) {
    StrBuf text = {0};
    va_list args;
    va_start(args, format);
    strbuf_vformat(&text, format, args);
    va_end(args);
    return (Answer){AOC_TEXT, .text = strbuf_str(&text)};
}

Answer answer_str(Str text) { return (Answer){AOC_TEXT, .text = {str_cstr(text), text.len}}; }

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
