#include "base/words.h"

#include <aoc/strbuf.h>
#include <ctype.h>
#include <stdlib.h>

#include "base/text.h"

void words_add_array(Words *words, const char *const *items, ptrdiff_t count) {
    for (ptrdiff_t i = 0; i < count; i++)
        if (items[i]) vec_push(words, items[i]);
}

void words_add_once(Words *words, const char *word) {
    if (word && !words_contain(*words, word)) vec_push(words, word);
}

void words_extend(Words *words, Words more) { words_add_array(words, more.items, more.len); }

bool words_contain(Words words, const char *word) {
    vec_each(item, &words) {
        if (strcmp(*item, word) == 0) return true;
    }
    return false;
}

static int compare_words(const void *a, const void *b) {
    return strcmp(*(const char *const *)a, *(const char *const *)b);
}

void words_sort(Words words) {
    if (words.len > 1) qsort(words.items, (size_t)words.len, sizeof *words.items, compare_words);
}

const char *words_join(Words words, const char *separator) {
    StrBuf text = {0};
    for (ptrdiff_t i = 0; i < words.len; i++)
        strbuf_format(&text, "%s%s", i ? separator : "", words.items[i]);
    return strbuf_str(&text).data;
}

bool words_split(Str text, Words *words) {
    while ((text = str_trim_start(text)).len > 0 && *text.data != '#') {
        StrBuf word = {0};
        char quote = '\0';
        ptrdiff_t at = 0;
        for (; at < text.len && (quote || !isspace((unsigned char)text.data[at])); at++) {
            char c = text.data[at];
            if (c == '\\' && quote != '\'' && at + 1 < text.len)
                strbuf_put(&word, text.data[++at]);
            else if (quote ? c == quote : c == '"' || c == '\'')
                quote = quote ? '\0' : c;
            else
                strbuf_put(&word, c);
        }
        if (quote) return false;
        vec_push(words, strbuf_str(&word).data);
        text = str_slice(text, at, text.len);
    }
    return true;
}

Str words_replace(Str text, const char *word, const char *by) {
    StrBuf result = {0};
    while (str_contains(text, word)) {
        strbuf_add(&result, str_cut(&text, word));
        strbuf_add(&result, by);
    }
    strbuf_add(&result, text);
    return strbuf_str(&result);
}

const char *words_quote(const char *word) {
    bool plain = *word;
    for (const char *c = word; *c; c++)
        plain &= isalnum((unsigned char)*c) || strchr("%+,-./:=@_", *c);
    if (plain) return word;

    StrBuf quoted = {0};
    for (const char *c = word; *c; c++)
        strbuf_add(&quoted, (*c == '\'' ? str_of("'\\''") : (Str){c, 1}));
    return text_format("'%s'", strbuf_str(&quoted).data);
}

static int least(int a, int b) { return a < b ? a : b; }

// How many insertions, deletions, changes and swaps of neighbours turn one word into the other.
static int slips_between(const char *a, const char *b) {
    enum { LONGEST = 40 };
    int rows = (int)strnlen(a, LONGEST), columns = (int)strnlen(b, LONGEST);
    int slips[LONGEST + 1][LONGEST + 1] = {0};
    for (int i = 0; i <= rows; i++) {
        for (int j = 0; j <= columns; j++) {
            slips[i][j] = i + j;
            if (i == 0 || j == 0) continue;
            bool same = tolower((unsigned char)a[i - 1]) == tolower((unsigned char)b[j - 1]);
            slips[i][j] =
                least(least(slips[i - 1][j], slips[i][j - 1]) + 1, slips[i - 1][j - 1] + !same);
            if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1])
                slips[i][j] = least(slips[i][j], slips[i - 2][j - 2] + 1);
        }
    }
    return slips[rows][columns];
}

const char *words_nearest(Words candidates, const char *word) {
    const char *nearest = NULL;
    int fewest = strlen(word) < 6 ? 2 : 3;
    vec_each(candidate, &candidates) {
        bool shortened =
            strlen(word) > 1 && (str_starts(*candidate, word) || str_starts(word, *candidate));
        int slips = least(slips_between(word, *candidate), shortened ? 1 : fewest);
        if (slips >= fewest) continue;
        fewest = slips;
        nearest = *candidate;
    }
    return nearest;
}

const char *words_hint(Words candidates, const char *word) {
    const char *nearest = words_nearest(candidates, word);
    return nearest ? text_format("; did you mean '%s'?", nearest) : "";
}
