// What a program with its own main() prints.
#include "fuzz.h"
#include "printout/answers.h"
#include "printout/plain.h"

static void read_for(Str printed, int day, Parts parts, PrintedAnswer answers[2]) {
    output_read_answers(printed, (PuzzleId){2022, day}, parts, (const char *[]){NULL, NULL},
                        answers);
    for (int i = 0; i < 2; i++) {
        PrintedAnswer answer = answers[i];
        AOC_ASSERT(answer.text.data ? answer.text.len > 0 && parts & (i + 1) : !answer.certain);
        AOC_ASSERT(!answer.text.data || answer.picture.len > 0 ||
                   str_contains(output_plain(printed), answer.text));
    }
}

void fuzz_output(Str bytes) {
    PrintedAnswer plain[2], coloured[2];
    read_for(bytes, LAST_DAY, 2, plain);
    read_for(bytes, 2, BOTH_PARTS, plain);

    StrBuf painted = {0};
    strbuf_add(&painted, "\033[1;31m");
    strbuf_add(&painted, bytes);
    read_for(strbuf_str(&painted), 2, BOTH_PARTS, coloured);
    for (int i = 0; i < 2; i++)
        AOC_ASSERT(str_eq(plain[i].text, coloured[i].text) &&
                   plain[i].certain == coloured[i].certain);
}
