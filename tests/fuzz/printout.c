// What a program with its own main() prints.
#include "printout/printout.h"
#include "fuzz.h"
#include "printout/choices.h"
#include "printout/patterns.h"

static void read_for(Str printed, int day, Parts parts, PrintedAnswer answers[2]) {
    Printout printout = {printout_plain(printed), {2022, day}, parts};
    printout_read(&printout, answers);
    for (int i = 0; i < 2; i++) {
        PrintedAnswer answer = answers[i];
        AOC_ASSERT(answer.text.data ? answer.text.len > 0 && parts & (i + 1)
                                    : answer.reading == READING_NOTHING);
        AOC_ASSERT(answer.reading != READING_CERTAIN || answer.picture.len > 0 ||
                   str_contains(printout.plain, answer.text));
    }
}

// The last value that would be offered is found by its pattern.
static void settle(Str plain) {
    Choices choices = choices_to_offer(plain);
    if (choices.len == 0 || !vec_last(&choices).place.data) return;
    Choice choice = vec_last(&choices);
    const char *pattern = patterns_make(plain, choice.place, str_slice(plain, 0, plain.len / 2));
    AOC_ASSERT(!pattern || str_eq(patterns_find(plain, pattern), choice.place));
    Printout printout = {plain, {2022, 2}, BOTH_PARTS, .known = {choice.text, plain}};
    printout_read(&printout, (PrintedAnswer[2]){0});
}

void fuzz_printout(Str bytes) {
    PrintedAnswer plain[2], coloured[2];
    read_for(bytes, LAST_DAY, 2, plain);
    read_for(bytes, 2, BOTH_PARTS, plain);

    settle(printout_plain(bytes));

    StrBuf painted = {0};
    strbuf_add(&painted, "\033[1;31m");
    strbuf_add(&painted, bytes);
    read_for(strbuf_str(&painted), 2, BOTH_PARTS, coloured);
    for (int i = 0; i < 2; i++)
        AOC_ASSERT(str_eq(plain[i].text, coloured[i].text) &&
                   plain[i].reading == coloured[i].reading);
}
