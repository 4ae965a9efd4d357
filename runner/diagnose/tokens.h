// A source as a list of tokens, and the few ways of moving through it that need no grammar.
#pragma once

#include <aoc/str.h>

// Names, numbers, literals and operators, as views of `code`, which has no comments. An empty token
// stands before the first and after the last, so any token's neighbours can be looked at.
const Str *tokens_of(Str code);

// Whether a token is one of the words in `list`, which has spaces between them.
bool token_is(const Str *token, const char *list);

// Whether the tokens from this one on are the words of `sequence`.
bool tokens_start(const Str *token, const char *sequence);

bool token_is_name(const Str *token);

// The token after this one or, if it opens a bracket, after the one that closes it.
const Str *token_skip(const Str *token);

// The first of the tokens in `list` that is in no new brackets, or else the end of the brackets
// that `token` is in.
const Str *token_find(const Str *token, const char *list);
