#include "diagnose/tokens.h"

#include <aoc/parse.h>
#include <ctype.h>

#include "workspace/source_text.h"

static ptrdiff_t token_length(Str code) {
    char first = *code.data;
    ptrdiff_t len = 1;
    if (source_text_is_name_byte(first)) {
        while (len < code.len && source_text_is_name_byte(code.data[len])) len++;
    } else if (first == '"' || first == '\'') {
        while (len < code.len && code.data[len] != first && code.data[len] != '\n')
            len += code.data[len] == '\\' ? 2 : 1;
        len++;
    } else {
        Str pair = str_slice(code, 0, 2);
        len += token_is(&pair, "++ -- -> && || == != <= >= += -= *= /= %= &= |= ^=");
    }
    return len;
}

const Str *tokens_of(Str code) {
    Strs tokens = {0};
    vec_push(&tokens, "");
    while ((code = str_trim_start(code)).len > 0) {
        vec_push(&tokens, str_slice(code, 0, token_length(code)));
        code = str_slice(code, vec_last(&tokens).len, code.len);
    }
    vec_push(&tokens, "");
    return tokens.items + 1;
}

bool token_is(const Str *token, const char *list) {
    for (const char *word = list; token->len > 0 && *word; word += *word == ' ') {
        Str listed = {word, (ptrdiff_t)strcspn(word, " ")};
        if (*word == *token->data && str_eq(listed, *token)) return true;
        word += listed.len;
    }
    return false;
}

bool tokens_start(const Str *token, const char *sequence) {
    parse_each_word(word, sequence) {
        if (!str_eq(*token++, word)) return false;
    }
    return true;
}

bool token_is_name(const Str *token) {
    return token->len > 0 && source_text_is_name_byte(*token->data) &&
           !isdigit((unsigned char)*token->data);
}

static int depth_change(const Str *token) {
    return !!strchr("([{", *token->data) - !!strchr(")]}", *token->data);
}

const Str *token_skip(const Str *token) {
    for (int depth = 0; token->len > 0;) {
        depth += depth_change(token++);
        if (depth <= 0) break;
    }
    return token;
}

const Str *token_find(const Str *token, const char *list) {
    while (token->len > 0 && depth_change(token) >= 0 && !token_is(token, list))
        token = token_skip(token);
    return token;
}
