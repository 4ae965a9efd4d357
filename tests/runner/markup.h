// Made-up pages, for the tests of what reads the site's.
#pragma once

#include "page/page.h"
#include "support/support.h"

#define ARTICLE(inside) "<article class=\"day-desc\">" inside "</article>"
#define PRE(inside) "<pre><code>" inside "</code></pre>"
#define RESULT(inside) "<code><em>" inside "</em></code>"

static inline Page page_of(const char *markup) {
    Page page;
    ck_assert(page_parse(str_of(markup), &page, &(Error){0}));
    return page;
}

// The site's elements in no order, among others and among text that is not text.
static inline Str tag_soup(Random *random) {
    static const char *const TAGS[] = {"p",  "em", "code", "pre",   "ul",  "li",     "br", "s",
                                       "h2", "a",  "svg",  "table", "div", "select", "td"};
    static const char *const OTHERS[] = {
        "word",         " ",
        "\n",           "&lt;",
        "&#27;",        "&#0;",
        "\xC2\x9B",     "\xFF",
        "<!--",         "```",
        "for example",  "</article>",
        "<a href='x'>", "<article class=day-desc>",
    };
    StrBuf soup = {0};
    strbuf_add(&soup, "<main><article class=day-desc>");
    for (int64_t left = random_int(random, 0, 40); left--;) {
        if (random_int(random, 0, 1))
            strbuf_add(&soup, OTHERS[random_int(random, 0, AOC_COUNT(OTHERS) - 1)]);
        else
            strbuf_format(&soup, random_int(random, 0, 2) ? "<%s>" : "</%s>",
                          TAGS[random_int(random, 0, AOC_COUNT(TAGS) - 1)]);
    }
    return strbuf_str(&soup);
}
