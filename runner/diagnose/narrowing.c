#include "diagnose/narrowing.h"

#include "base/text.h"
#include "diagnose/wording.h"

// A number that was cut to 32 bits is as good as random, so 31 times in 32 it is this far from 0.
enum { LEAST_CUT_NUMBER = 1 << 26, MOST_SUSPECTS = 3 };

bool narrowing_is_listed(const Toolchain *toolchain) {
    return toolchain->checked && !str_contains(words_join(toolchain->cflags, " "), "conversion");
}

bool narrowing_was_asked_for(const Toolchain *toolchain, const Diagnostic *diagnostic) {
    return str_eq(diagnostic->option, "conversion") && narrowing_is_listed(toolchain);
}

// Lengths, which are ptrdiff_t or size_t, are left out: no input is that large.
static bool cuts_to_int(Str message) {
    if (!str_skip(&message, "conversion from ")) return false;
    Str from = str_cut(&message, " to ");
    return (str_starts(from, "'int64_t'") || str_starts(from, "'uint64_t'") ||
            str_starts(from, "'long ")) &&
           (str_starts(message, "'int'") || str_starts(message, "'int32_t'"));
}

Warnings narrowing_lines(const Toolchain *toolchain, Diagnostics diagnostics) {
    Warnings lines = {0};
    vec_each(diagnostic, &diagnostics) {
        Place place = wording_place(toolchain, diagnostic);
        if (place.file && narrowing_was_asked_for(toolchain, diagnostic) &&
            cuts_to_int(str_of(diagnostic->message)))
            warnings_add(&lines, (Warning){"", place.file, place.line});
    }
    return lines;
}

static bool makes_a_total(const Warning *line) {
    Str code = wording_source_line((Place){line->file, line->line});
    return str_contains(code, "+=") || str_contains(code, "*=") || str_contains(code, "return");
}

// A large answer that fits an int is often right, so it casts doubt only on lines that make totals.
Warnings narrowing_suspects(Warnings lines, Str answer, Str expected) {
    Warnings suspects = {0};
    int64_t given, wanted = 0;
    if (!str_to_int(answer, &given) || str_eq(answer, expected)) return suspects;
    str_to_int(expected, &wanted);
    bool is_likely = given <= -LEAST_CUT_NUMBER || wanted > INT32_MAX;
    if (!is_likely && (given < LEAST_CUT_NUMBER || given > INT32_MAX)) return suspects;
    for (int totals = 1; totals >= !is_likely; totals--)
        vec_each(line, &lines) {
            if (makes_a_total(line) != totals || suspects.len == MOST_SUSPECTS) continue;
            vec_push(
                &suspects,
                (Warning){
                    text_format("this cuts a 64-bit number down to an int, which may have spoilt "
                                "the answer %lld: use int64_t, or a cast if it always fits",
                                (long long)given),
                    line->file, line->line});
        }
    return suspects;
}
