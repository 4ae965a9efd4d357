#include "compile/advice.h"

#include "base/path.h"
#include "base/text.h"

// Our macros convert a C string, but a function that the day defines cannot.
#define WRITE_STR_OF ": write str_of(...) around a C string"

// gcc names the two types in a note, but unlike clang does not say what to do.
static const char *pointer_advice(Str note) {
    Str expected = diagnostics_quoted(note);
    str_cut(&note, " but argument is of type ");
    Str given = diagnostics_quoted(note);
    str_skip(&expected, "const ");
    str_skip(&given, "const ");
    if (str_eq(expected, "Str") && str_eq(given, "char *")) return WRITE_STR_OF;
    if (str_eq(expected, str_format("%.*s *", STR_ARG(given)))) return ": write & before it";
    bool extra = str_eq(
        given, str_format("%.*s%s", STR_ARG(expected), str_ends(expected, "*") ? "*" : " *"));
    return extra ? ": leave out the &, or write * before a pointer" : "";
}

static const char *from_note(const Toolchain *toolchain, const Note *note) {
    if (str_starts(note->message, "expected '"))
        return text_format("; %s%s", note->message, pointer_advice(str_of(note->message)));
    const char *file = note->place.file;
    if (!str_starts(note->message, "previous ") || !file) return NULL;
    if (toolchain_is_ours(toolchain->resources, file))
        return text_format("; <aoc/%s> has that name, so choose another", path_name(file));
    return text_format("; the other is at %s:%lld", path_name(file), (long long)note->place.line);
}

// A message that has both texts gets the advice.
static const struct {
    const char *text, *other_text, *advice;
} COMMON_SLIPS[] = {
    {"absolute value function", "truncation", "; use llabs() for an int64_t"},
    {"returning ", "'Answer'", "; a part returns answer_int(...) or answer_text(...)"},
    {"invalid operands to binary", "'Str'", "; compare strings with str_eq()"},
    {"invalid operands to binary", "'Point'", "; use point_add(), point_eq() and the like"},
    {"passing 'char", "incompatible type 'Str'", WRITE_STR_OF},
    {"passing 'const char", "incompatible type 'Str'", WRITE_STR_OF},
    {"lvalue required", "unary '&'", "; put the value in a variable first"},
    {"take the address", "rvalue", "; put the value in a variable first"},
    {"format ", "'Str'", "; print a Str with \"%.*s\" and STR_ARG(text)"},
};

const char *advice_for(const Toolchain *toolchain, const Diagnostic *diagnostic, Str line) {
    const char *message = diagnostic->message;
    for (int i = 0; i < AOC_COUNT(COMMON_SLIPS) && !toolchain->old_program; i++)
        if (str_contains(message, COMMON_SLIPS[i].text) &&
            str_contains(message, COMMON_SLIPS[i].other_text))
            return COMMON_SLIPS[i].advice;
    Str rest = str_slice(line, diagnostic->place.column - 1, line.len);
    if (str_starts(message, "expected expression") && str_starts(rest, "{"))
        return ": braces need their type in front, as in (Point){1, 2}";
    vec_each(note, &diagnostic->notes) {
        const char *advice = from_note(toolchain, note);
        if (advice) return advice;
    }
    return "";
}
