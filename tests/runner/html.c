#include "page/html.h"

#include "base/text.h"
#include "markup.h"

static const Html *tree_of(const char *markup) {
    const Html *root;
    ck_assert(html_parse(str_of(markup), &root, &(Error){0}));
    return root;
}

static const char *fault_of(Str markup) {
    Error error = {0};
    return html_parse(markup, &(const Html *){0}, &error) ? "" : error.message;
}

START_TEST(words_are_decoded_and_single_spaced) {
    assert_text(html_words(tree_of("<p> a\n\t&lt;b&gt;&nbsp; <em>c</em>d&apos;</p><p>e<br>f")),
                "a <b> cd' e f");
    assert_text(html_words(tree_of("a<script>b</script><style>c</style><!-- d -->e")), "ae");
    assert_text(html_words(NULL), "");
}

START_TEST(finds_the_outermost_by_whole_class_names) {
    const Html *root = tree_of("<div class='ab'>1</div><DIV CLASS='x a'>2<div class=a>3</div></div>"
                               "<span class=a>4</span>");
    HtmlList found = html_find_all(root, "div", "a");
    ck_assert_int_eq(found.len, 1);
    assert_text(html_words(found.items[0]), "23");
    assert_text(html_words(html_find(root, "div", NULL)), "1");
    ck_assert_ptr_null(html_find(html_find(root, "main", NULL), "div", NULL));
}

START_TEST(the_user_is_the_first_text) {
    const char *badges = "<a class=supporter-badge>(AoC++)</a> <span>9*</span></div>";
    assert_text(html_user(tree_of(text_format("<div class=user>A &amp; B %s", badges))), "A & B");
    assert_text(html_user(tree_of(text_format("<div class=user> <a>Elf</a>%s", badges))), "Elf");
    ck_assert(html_is_logged_out(tree_of("<a>[Log In]</a>")));
    ck_assert(!html_is_logged_out(tree_of("<div class=user>[Log In]</div>")));
    ck_assert(!html_is_logged_out(tree_of("Back soon")));
}

START_TEST(a_page_has_at_most_1_mib_and_64_levels) {
    assert_text(fault_of(repeated("12345678", 1 << 17)), "");
    assert_contains(fault_of(str_format("x%s", repeated("12345678", 1 << 17).data)), "1 MiB");
    // <html> and <body> are the first two.
    assert_text(fault_of(str_format("%sx", repeated("<div>", 62).data)), "");
    assert_contains(fault_of(str_format("%sx", repeated("<div>", 63).data)), "too tangled");
}

// Each paragraph opens all the unclosed elements again.
START_TEST(markup_that_multiplies_is_cut_short) {
    StrBuf markup = {0};
    for (int i = 0; i < 50; i++) strbuf_format(&markup, "<p><b id=%d>", i);
    strbuf_add(&markup, repeated("<p>x", 50000));
    assert_contains(fault_of(strbuf_str(&markup)), "too tangled");
}

START_TEST(any_escaped_text_comes_back) {
    Random random = {1};
    for (int round = 0; round < 300; round++) {
        StrBuf text = {0}, markup = {0};
        strbuf_add(&markup, "<pre><code>");
        for (int64_t left = random_int(&random, 1, 20); left--;) {
            char c = random_char(&random, "a<>&;#/ \n\"'");
            strbuf_put(&text, c);
            strbuf_format(&markup, strchr("<&", c) ? "&#%d;" : "%c", c);
        }
        const Html *code = html_find(tree_of(strbuf_str(&markup).data), "code", NULL);
        assert_text(code->children.items[0]->text, strbuf_str(&text));
    }
}

TEST_SUITE("html", words_are_decoded_and_single_spaced, finds_the_outermost_by_whole_class_names,
           the_user_is_the_first_text, a_page_has_at_most_1_mib_and_64_levels,
           markup_that_multiplies_is_cut_short, any_escaped_text_comes_back)
