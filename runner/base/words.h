// Lists of C strings.
#pragma once

#include <aoc/str.h>
#include <aoc/vec.h>

typedef Vec(const char *) Words;

// Appends each argument that is not NULL.
#define words_add(words, ...)                             \
    words_add_array(words, (const char *[]){__VA_ARGS__}, \
                    sizeof((const char *[]){__VA_ARGS__}) / sizeof(const char *))

void words_add_array(Words *words, const char *const *items, ptrdiff_t count);

// Appends a word, unless it is NULL or in the list already.
void words_add_once(Words *words, const char *word);

void words_extend(Words *words, Words more);
bool words_contain(Words words, const char *word);
void words_sort(Words words);
const char *words_join(Words words, const char *separator);

// Appends the words of `text`, split as a shell does: by spaces, with quotes, backslashes and a
// `#` comment, but with nothing expanded. False if a quote is left open.
bool words_split(Str text, Words *words);

// `text` with `by` in place of each `word`, NUL-terminated.
Str words_replace(Str text, const char *word, const char *by);

// `word`, quoted for a shell if it needs to be.
const char *words_quote(const char *word);

// The candidate of which `word` is probably a misspelling, or NULL.
const char *words_nearest(Words candidates, const char *word);

// "; did you mean 'X'?" for the nearest candidate, or "".
const char *words_hint(Words candidates, const char *word);
