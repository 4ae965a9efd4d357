#include "page/verdict.h"

#include <ctype.h>

#include "base/words.h"
#include "model/puzzle_id.h"
#include "page/html.h"

// The site's shortest lock-out. It is assumed when the length in a reply cannot be read.
enum { USUAL_WAIT_S = 60 };

static const struct {
    const char *phrase;
    VerdictKind kind;
} PHRASES[] = {
    // A wrong verdict can quote the answer, which could be any of the other phrases.
    {"That's not the right answer", VERDICT_WRONG},
    {"You gave an answer too recently", VERDICT_TOO_SOON},
    {"You don't seem to be solving the right level", VERDICT_WRONG_LEVEL},
    {"You've finished every puzzle", VERDICT_FINISHED},
    {"That's the right answer", VERDICT_RIGHT},
};

static bool take_count(Str *rest, int64_t *count) {
    *count = 1;
    if (str_skip(rest, "one ")) return true;
    ptrdiff_t digits = 0;
    while (digits < rest->len && digits < 6 && isdigit((unsigned char)rest->data[digits])) digits++;
    bool found = str_to_int(str_slice(*rest, 0, digits), count);
    *rest = str_trim_start(str_slice(*rest, digits, rest->len));
    return found;
}

// Reads "one minute", "5 minutes" or "4m 38s" from the front of a text.
static int64_t seconds_in(Str rest) {
    int64_t seconds = 0, count;
    while (seconds < LONGEST_WAIT_S && take_count(&rest, &count)) {
        Str unit = str_cut(&rest, " ");
        seconds += count * (str_starts(unit, "h")   ? 3600
                            : str_starts(unit, "m") ? 60
                                                    : str_starts(unit, "s"));
    }
    return seconds < LONGEST_WAIT_S ? seconds : LONGEST_WAIT_S;
}

static int64_t wait_after(Str text, const char *phrase, int64_t fallback) {
    while (str_contains(text, phrase)) {
        str_cut(&text, phrase);
        int64_t seconds = seconds_in(text);
        if (seconds > 0) return seconds;
        if (str_starts(text, "0s")) return 1;
    }
    return fallback;
}

Verdict verdict_parse(Str bytes) {
    const Html *root;
    if (!html_parse(bytes, &root, &(Error){0})) return (Verdict){.text = str_of("")};
    const Html *article = html_find(html_find(root, "main", NULL), "article", NULL);
    if (article && html_has_class(article, "day-desc")) article = NULL; // that is a puzzle's text
    Str text = words_replace(html_words(article), "’", "'");

    Verdict verdict = {.text = text};
    for (int i = 0; i < AOC_COUNT(PHRASES) && !verdict.kind; i++)
        if (str_contains(text, PHRASES[i].phrase)) verdict.kind = PHRASES[i].kind;
    if (!verdict.kind && html_is_logged_out(root)) verdict.kind = VERDICT_LOGGED_OUT;
    if (verdict.kind == VERDICT_TOO_SOON)
        verdict.wait_s = wait_after(text, "You have ", USUAL_WAIT_S);
    if (verdict.kind == VERDICT_WRONG) {
        verdict.too_high = str_contains(text, "your answer is too high");
        verdict.too_low = str_contains(text, "your answer is too low");
        verdict.someone_elses = str_contains(text, "it's the right answer for someone else");
        verdict.wait_s = wait_after(text, "lease wait ", 0);
    }
    return verdict;
}
