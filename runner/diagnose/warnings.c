// Chooses among the compiler's warnings.
#include "base/text.h"
#include "base/words.h"
#include "diagnose/wording.h"

enum { MOST_WHEN_SPARING = 10 };

// The warnings which say that the answer may be wrong, and not just that the code is untidy. The
// second opinion can tell whether those of the first two lists come true. In a day that is being
// written, only the first wait for that.
#define MAYBES " conditional-uninitialized maybe-uninitialized sometimes-uninitialized "
#define SUSPICIONS                                                                        \
    MAYBES "array-bounds format-overflow fortify-source stringop-overflow uninitialized " \
           "use-after-free "
#define DOUBTS                                                                                   \
    " absolute-value aggressive-loop-optimizations builtin-declaration-mismatch "                \
    "constant-conversion "                                                                       \
    "div-by-zero division-by-zero format implicit-function-declaration "                         \
    "incompatible-pointer-types "                                                                \
    "int-conversion integer-overflow literal-conversion overflow return-local-addr "             \
    "return-stack-address return-type sequence-point shift-count-negative shift-count-overflow " \
    "sizeof-array-argument sizeof-pointer-memaccess unsequenced "

static bool is_among(const Diagnostic *diagnostic, const char *options) {
    return str_contains(options, str_format(" %s ", diagnostic->option));
}

// The last name of a type in `text`, which is the one after "aka", with `long long` as `long`.
// The compilers do not mind a format of the other signedness either.
static Str plain_type(Str text) {
    if (str_contains(text, "aka '")) str_cut(&text, "aka ");
    Str type = words_replace(diagnostics_quoted(text), "unsigned ", "");
    return words_replace(type, "long long", "long");
}

// int64_t is `long` on Linux and `long long` on macOS, and both %ld and %lld print it on both.
static bool is_harmless_format(const Diagnostic *diagnostic) {
    Str given = str_of(diagnostic->message), expected = str_cut(&given, " but ");
    str_cut(&expected, " type ");
    return str_eq(diagnostic->option, "format") && sizeof(long) == sizeof(long long) &&
           plain_type(given).len > 0 && str_eq(plain_type(expected), plain_type(given));
}

static bool is_wanted(Codebase code, const Diagnostic *diagnostic) {
    if (diagnostic->is_error || is_harmless_format(diagnostic)) return false;
    // gcc follows an implicit declaration with a second warning that says the same.
    if (str_starts(diagnostic->message, "incompatible implicit declaration")) return false;
    if (is_among(diagnostic, SUSPICIONS) || is_among(diagnostic, DOUBTS)) return true;
    if (wording_misreads_auto(diagnostic)) return true;
    if (code.warns_sparingly) return false;
    return wording_is_users(code, diagnostic->origin) ||
           (diagnostic->macro && str_eq(diagnostic->option, "unused-result")) ||
           (str_starts(diagnostic->macro, "grid_") && str_eq(diagnostic->option, "unused-value"));
}

Warnings warnings_from_compiler(Codebase code, Diagnostics diagnostics) {
    Warnings warnings = {0};
    vec_each(diagnostic, &diagnostics) {
        Place place = wording_place(code, diagnostic);
        if (place.file && is_wanted(code, diagnostic))
            warnings_join(
                &warnings,
                (Warning){wording_message(code, diagnostic), place.file, place.line,
                          is_among(diagnostic, code.warns_sparingly ? SUSPICIONS : MAYBES)});
    }
    if (!code.warns_sparingly || warnings.len <= MOST_WHEN_SPARING) return warnings;

    Warnings rest = {warnings.items + MOST_WHEN_SPARING - 1, warnings.len - MOST_WHEN_SPARING + 1};
    *rest.items =
        (Warning){text_format("the compiler has %td more warnings, from this line on", rest.len),
                  rest.items->file, rest.items->line, warnings_certain(rest).len == 0};
    warnings.len = MOST_WHEN_SPARING;
    return warnings;
}
