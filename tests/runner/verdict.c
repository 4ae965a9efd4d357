#include "page/verdict.h"

#include "base/text.h"
#include "markup.h"

static Verdict verdict_of(const char *words) {
    return verdict_parse(str_format("<main><article><p>%s</p></article></main>", words));
}

static const struct {
    const char *words;
    Verdict verdict;
} REPLIES[] = {
    {"That's the right answer!", {VERDICT_RIGHT}},
    {"You've finished every puzzle", {VERDICT_FINISHED}},
    {"That's not the right answer. Please wait one minute.", {VERDICT_WRONG, .wait_s = 60}},
    {"That's not the right answer; your answer is too high. Now please wait 15 minutes.",
     {VERDICT_WRONG, .too_high = true, .wait_s = 900}},
    {"That's not the right answer; your answer is too low.", {VERDICT_WRONG, .too_low = true}},
    {"That's not the right answer, but it's the right answer for someone else.",
     {VERDICT_WRONG, .someone_elses = true}},
    {"That's not the right answer. (You guessed That's the right answer.)", {VERDICT_WRONG}},
    {"You gave an answer too recently. You have 4m 38s left to wait.",
     {VERDICT_TOO_SOON, .wait_s = 278}},
    {"You gave an answer too recently. You have to wait. You have 30s left to wait.",
     {VERDICT_TOO_SOON, .wait_s = 30}},
    {"You gave an answer too recently. You have 0s left.", {VERDICT_TOO_SOON, .wait_s = 1}},
    {"You gave an answer too recently.", {VERDICT_TOO_SOON, .wait_s = 60}},
    {"You don't seem to be solving the right level.", {VERDICT_WRONG_LEVEL}},
    {"Is that the right answer?", {VERDICT_UNKNOWN}},
};

// The same words, with other spaces, apostrophes, entities and elements.
static const char *respelled(const char *words, Random *random) {
    static const char *const SPACES[] = {" ", "  ", "\n", "&nbsp;", " <em>", "</em> "};
    static const char *const APOSTROPHES[] = {"'", "&apos;", "&#39;", "’"};
    StrBuf out = {0};
    for (const char *c = words; *c; c++) {
        if (*c == ' ')
            strbuf_add(&out, SPACES[random_int(random, 0, AOC_COUNT(SPACES) - 1)]);
        else if (*c == '\'')
            strbuf_add(&out, APOSTROPHES[random_int(random, 0, AOC_COUNT(APOSTROPHES) - 1)]);
        else
            strbuf_format(&out, random_int(random, 0, 9) ? "%c" : "&#%d;", *c);
    }
    return strbuf_str(&out).data;
}

START_TEST(each_reply_means_the_same_however_it_is_spelled) {
    Random random = {5};
    for (int round = 0; round < 30 * AOC_COUNT(REPLIES); round++) {
        const char *words = REPLIES[round / 30].words;
        Verdict expected = REPLIES[round / 30].verdict;
        Verdict got = verdict_of(round % 30 ? respelled(words, &random) : words);
        assert_text(got.text, words);
        ck_assert_msg(got.kind == expected.kind && got.too_high == expected.too_high &&
                          got.too_low == expected.too_low && got.wait_s == expected.wait_s &&
                          got.someone_elses == expected.someone_elses,
                      "misread: %s", words);
    }
}

START_TEST(only_the_main_article_is_heard) {
    static const char *const OTHERS[] = {
        "",
        "That's the right answer",
        "<article>That's the right answer</article>",
        "<main><article><!-- That's the right answer --></article></main>",
        "<main>" ARTICLE("That's the right answer") "</main>",
    };
    for (int i = 0; i < AOC_COUNT(OTHERS); i++)
        ck_assert_int_eq(verdict_parse(str_of(OTHERS[i])).kind, VERDICT_UNKNOWN);
    ck_assert_int_eq(verdict_parse(str_of("<a>[Log In]</a>")).kind, VERDICT_LOGGED_OUT);
}

static int64_t wait_for(const char *left) {
    return verdict_of(text_format("You gave an answer too recently. You have %s", left)).wait_s;
}

START_TEST(a_wait_is_at_most_a_day) {
    ck_assert_int_eq(wait_for("23h 59m 59s"), 86399);
    ck_assert_int_eq(wait_for("24h 1s"), 86400);
    ck_assert_int_eq(wait_for("999999h 999999h"), 86400);
}

TEST_SUITE("verdict", each_reply_means_the_same_however_it_is_spelled,
           only_the_main_article_is_heard, a_wait_is_at_most_a_day)
