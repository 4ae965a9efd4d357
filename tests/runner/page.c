#include "base/terminal.h"
#include "base/text.h"
#include "markup.h"
#include "report/prose.h"

#define FIRST ARTICLE("<h2>--- Day 4: Sacks: <span>R&amp;D</span> ---</h2><p>One.</p>")
#define SECOND ARTICLE("<h2 id=part2>--- Part Two ---</h2><p>Two.</p>")
#define ANSWER(text) "<p>Your puzzle answer was <code>" text "</code>.</p>"

static Prose prose_in(const char *inside) {
    return page_of(text_format(ARTICLE("%s"), inside)).parts[0].prose;
}

static Str markdown_of(const char *inside) {
    return prose_markdown(prose_in(inside), "https://site.example", 2022);
}

START_TEST(a_page_grows_as_it_is_solved) {
    Page page = page_of("<a>[Log In]</a>" FIRST);
    assert_text(page.title, "Sacks: R&D");
    ck_assert(page.logged_out && page.part_count == 1 && !page.parts[0].answer.data);

    page = page_of(FIRST ANSWER("2=-1,&lt;") SECOND);
    assert_text(page.parts[0].answer, "2=-1,<");
    ck_assert(!page.logged_out && !page.complete && !page.parts[1].answer.data);

    page =
        page_of(FIRST ANSWER("1") SECOND ANSWER("2") "<p>Both parts of this puzzle are complete!");
    ck_assert(page.complete && page.part_count == 2);
    assert_text(prose_wrap(page_prose(&page, 2), 80, false),
                "--- Part Two ---\n\nTwo.\n\nYour puzzle answer was 2.\n");
}

START_TEST(only_an_answer_after_an_article_counts) {
    Page page = page_of(ANSWER("1") ARTICLE(ANSWER("2")) "<p>Your puzzle input is <code>3</code>");
    ck_assert_ptr_null(page.parts[0].answer.data);
    ck_assert(!page_parse(str_of("<article>That's the right answer"), &page, &(Error){0}));
}

START_TEST(wraps_prose_but_never_code) {
    Prose prose =
        prose_in("<p>one <em>two three</em>, four</p><ul><li>five six seven</li>"
                 "<li>eight<ul><li>nine</li></ul></li></ul>" PRE(" a <em>b</em> c d e f g\n\nh"));
    assert_text(prose_wrap(prose, 13, false), "one *two\nthree*, four\n\n"
                                              "  - five six\n    seven\n  - eight\n    - nine\n\n"
                                              "     a b c d e f g\n\n    h\n");
    assert_text(prose_wrap(prose_in("<em>a b</em>"), 1, true),
                "\033[0;1ma\033[0m\n\033[0;1mb\033[0m\n");
}

START_TEST(wrapping_keeps_the_words_and_fills_the_lines) {
    Random random = {2};
    for (int round = 0; round < 200; round++) {
        int columns = (int)random_int(&random, 10, 40), used = 0;
        StrBuf markup = {0}, expected = {0};
        for (int i = 0; i < 30; i++) {
            bool wide = random_int(&random, 0, 3) == 0;
            int length = (int)random_int(&random, 1, 5), width = wide ? 2 * length : length;
            const char *word = repeated(wide ? "日" : "é", length).data;
            strbuf_format(&markup, i % 3 ? "%s\n " : "<span> %s</span> ", word);
            bool fits = used + 1 + width <= columns;
            strbuf_format(&expected, "%s%s", i == 0 ? "" : fits ? " " : "\n", word);
            used = i > 0 && fits ? used + 1 + width : width;
        }
        assert_text(str_trim(prose_wrap(prose_in(strbuf_str(&markup).data), columns, false)),
                    strbuf_str(&expected));
    }
}

START_TEST(markdown_has_the_styles) {
    assert_text(markdown_of("<h2>A</h2><p><em>b </em>" RESULT("7") " <s>c</s></p>"
                                                                   "<ul><li>d</li><li>e" PRE(
                                                                       "f\n") "</li></ul>"),
                "## A\n\n**b `7`** ~~c~~\n\n- d\n- e\n\n  ```\n  f\n  ```\n");
    assert_text(
        markdown_of("<a href='/about'>a</a> <a href='3'>b</a> <a href='http://x/(y)'>c</a>"),
        "[a](https://site.example/about) [b](https://site.example/2022/day/3) "
        "[c](http://x/%28y%29)\n");
}

START_TEST(text_never_becomes_markdown) {
    assert_text(markdown_of("1. *a* &lt;b&gt; [c](d)"), "1\\. \\*a\\* \\<b\\> \\[c\\](d)\n");
    assert_text(markdown_of("- <code>a`b</code>"), "\\- `` a`b ``\n");
    assert_text(markdown_of(PRE("```\n")), "````\n```\n````\n");
    assert_text(markdown_of("<a href='javascript:x'>a</a>!<a href='/b'>b</a>"),
                "a\\![b](https://site.example/b)\n");
}

START_TEST(any_markup_is_safe_to_show) {
    Random random = {3};
    for (int round = 0; round < 1000; round++) {
        Page page = page_of(tag_soup(&random).data);
        Str plain = prose_wrap(page_prose(&page, 0), 20, false);
        Str markdown = prose_markdown(page_prose(&page, 0), "https://site.example", 2022);
        assert_text(terminal_safe(plain), plain);
        assert_text(terminal_safe(markdown), markdown);
    }
}

TEST_SUITE("page", a_page_grows_as_it_is_solved, only_an_answer_after_an_article_counts,
           wraps_prose_but_never_code, wrapping_keeps_the_words_and_fills_the_lines,
           markdown_has_the_styles, text_never_becomes_markdown, any_markup_is_safe_to_show)
