#include "diagnose/advice.h"

#include "base/path.h"
#include "base/text.h"
#include "workspace/source_text.h"

// Our macros convert a C string, but a function that the day defines cannot.
#define WRITE_STR_OF ": write str_of(...) around a C string"

#define WRITE_CHAR ": write '#' in place of \"#\" for one character"
#define WRITE_STRING ": write \"#\" in place of '#' for a string"
#define WRITE_TEMPORARY                                                                        \
    "; leave out the & if the call only reads the value, or else put the value in a variable " \
    "first"
#define WRITE_STR_CSTR ": write str_cstr(...) around a Str, or use a str_ or parse_ call"
#define WRITE_AT \
    "; write vec_at(&v, i), map_at(&map, key), grid_at(grid, (Point){x, y}) or text.data[i]"
#define WRITE_LEN "; to ask whether a container or a Str has items, write .len > 0 after it"
#define WRITE_TYPEDEF \
    "; each Vec(...), Map(...) or the like is a new type, so name it once with typedef"

// gcc names the two types in a note, but unlike clang does not say what to do.
static const char *pointer_advice(Str note) {
    Str expected = diagnostics_quoted(note);
    str_cut(&note, " but argument is of type ");
    Str given = diagnostics_quoted(note);
    str_skip(&expected, "const ");
    str_skip(&given, "const ");
    str_skip(&expected, "Aoc");
    str_skip(&given, "Aoc");
    if (str_eq(expected, "Str") && str_eq(given, "char *")) return WRITE_STR_OF;
    if (str_eq(expected, "char *") && str_eq(given, "Str")) return WRITE_STR_CSTR;
    if (str_eq(expected, "char") && str_eq(given, "char *")) return WRITE_CHAR;
    if (str_eq(expected, "char *") && str_eq(given, "int")) return WRITE_STRING;
    if (str_eq(expected, str_format("%.*s *", STR_ARG(given)))) return ": write & before it";
    bool extra = str_eq(
        given, str_format("%.*s%s", STR_ARG(expected), str_ends(expected, "*") ? "*" : " *"));
    return extra ? ": leave out the &, or write * before a pointer" : "";
}

static const char *from_note(Codebase code, const Note *note) {
    if (str_starts(note->message, "expected '"))
        return text_format("; %s%s", note->message, pointer_advice(str_of(note->message)));
    const char *file = note->place.file;
    if (!str_starts(note->message, "previous ") || !file) return NULL;
    if (owner_of(code.roots, file) == OWNER_AOC)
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
    {"lvalue required", "unary '&'", WRITE_TEMPORARY},
    {"take the address", "rvalue", WRITE_TEMPORARY},
    {"passing 'Str'", "char *'", WRITE_STR_CSTR},
    {"subscripted value", "", WRITE_AT},
    {"used struct type value", "scalar", WRITE_LEN},
    {"used union type value", "scalar", WRITE_LEN},
    {"requires expression of scalar type", "", WRITE_LEN},
    {"wrong type argument to unary exclamation", "", WRITE_LEN},
    {"incompatible", " <anonymous>'", WRITE_TYPEDEF},
    {"incompatible", "(unnamed ", WRITE_TYPEDEF},
    {"invalid operands to binary", " *'", "; write * before a pointer to get its value"},
    {"to parameter of type 'char'", "passing 'char", WRITE_CHAR},
    {"passing 'int' to", "type 'const char *'", WRITE_STRING},
    {"integer from pointer", "", "; write * before a pointer to get its value"},
    {"comparison ", "string literal",
     "; use str_eq() for strings, and single quotes for one character"},
    {"format ", "'Str'", "; print a Str with \"%.*s\" and STR_ARG(text)"},
};

// Words that C lacks, and that people bring along from other languages.
static const struct {
    const char *words, *advice;
} FOREIGN_WORDS[] = {
    {"and", "; write &&"},
    {"or", "; write ||"},
    {"not", "; write !"},
    {"elif", "; write else if"},
    {"True", "; write true"},
    {"False", "; write false"},
    {"None null nil", "; write NULL"},
    {"len size length", "; the length of a container or a Str is its field len, as in v.len"},
    {"min MIN", "; write math_min(a, b), or vec_min(&v)"},
    {"max MAX", "; write math_max(a, b), or vec_max(&v)"},
    {"split str_split", "; write parse_fields(text, ',') or parse_words(text)"},
    {"sum vec_sum", "; write math_sum(&v), or math_sum_of(loop, value)"},
    {"swap vec_swap", "; write math_swap(&a, &b)"},
    {"gcd lcm", "; write math_gcd(a, b) or math_lcm(a, b)"},
    {"sort sorted", "; write vec_sort(&v)"},
    {"append push push_back", "; write vec_push(&v, item)"},
    {"pop", "; write vec_pop(&v)"},
    {"print", "; write printf(...), or debug(...) from <aoc/debug.h>"},
    {"vec_index_of vec_find vec_contains vec_has",
     "; write vec_index(&v, item), which is -1 if there is none"},
};

static bool is_among(Str word, const char *words) {
    return word.len > 0 && source_text_find(str_of(words), str_cstr(word)) >= 0;
}

const char *advice_for_name(Str name) {
    for (int i = 0; i < AOC_COUNT(FOREIGN_WORDS); i++)
        if (is_among(name, FOREIGN_WORDS[i].words)) return FOREIGN_WORDS[i].advice;
    return NULL;
}

// A name such as `sum` or `size` is more often a variable that was not declared, so all but the
// keywords count only where they are called. `rest` is the line from the error's column on.
static const char *for_foreign_word(const Diagnostic *diagnostic, Str line, Str rest) {
    Str message = str_of(diagnostic->message);
    if (str_contains(line, "**") &&
        (str_contains(message, "unary '*'") || str_contains(message, "indirection requires")))
        return "; C has no ** for a power: multiply in a loop, or write 1LL << n for a power of 2";
    if (str_contains(message, "did you mean 'true'") ||
        str_contains(message, "did you mean 'false'"))
        return NULL;
    rest = str_trim_start(rest); // gcc may point just after the word before
    if (!str_skip(&rest, ".")) str_skip(&rest, "->");
    bool is_name = rest.len > 0 && source_text_is_name_byte(*rest.data);
    Str word = is_name ? source_text_take_name(&rest) : (Str){0};
    if (is_among(word, "and or not elif True False None null nil")) return advice_for_name(word);
    bool is_missing = str_contains(message, "no member named") ||
                      str_contains(message, "implicit declaration") ||
                      str_contains(message, "undeclared");
    return is_missing && str_starts(str_trim_start(rest), "(") ? advice_for_name(word) : NULL;
}

const char *advice_for(Codebase code, const Diagnostic *diagnostic, Str line) {
    const char *message = diagnostic->message;
    vec_each(note, &diagnostic->notes) {
        const char *advice = *pointer_advice(str_of(note->message)) ? from_note(code, note) : NULL;
        if (advice) return advice;
    }
    for (int i = 0; i < AOC_COUNT(COMMON_SLIPS) && code.advises_toolkit; i++)
        if (str_contains(message, COMMON_SLIPS[i].text) &&
            str_contains(message, COMMON_SLIPS[i].other_text))
            return COMMON_SLIPS[i].advice;
    Str rest = str_slice(line, diagnostic->place.column - 1, line.len);
    // Inside a macro, a compiler may point only at the call.
    bool in_macro = diagnostic->macro && str_starts(message, "expected ");
    bool has_literal = str_contains(line, "){");
    if ((str_starts(message, "expected expression") && str_starts(rest, "{")) ||
        (in_macro && !has_literal && str_contains(line, ", {")))
        return ": braces need their type in front, as in (Point){1, 2}";
    if (in_macro && has_literal && str_starts(message, "expected '}'"))
        return "; here a value in braces needs parentheses, as in ((Str){data, len})";
    Str declared = str_trim(line);
    if (str_eq(message, "invalid initializer") &&
        is_among(str_cut(&declared, "("), "Vec Deque Heap Set Map GridOf"))
        return WRITE_TYPEDEF ", or write __auto_type. A new GridOf comes from grid_like()";
    if (str_starts(diagnostic->macro, "grid_") && str_starts(diagnostic->option, "unused-"))
        return "; this call leaves the grid as it is, so assign its result";
    const char *foreign = code.advises_toolkit ? for_foreign_word(diagnostic, line, rest) : NULL;
    if (foreign) return foreign;
    vec_each(note, &diagnostic->notes) {
        const char *advice = from_note(code, note);
        if (advice) return advice;
    }
    return "";
}
