// A page as a plain tree, without its scripts, styles and comments.
#pragma once

#include <aoc/str.h>
#include <aoc/vec.h>

#include "base/error.h"

typedef struct Html Html;
typedef Vec(const Html *) HtmlList;

struct Html {
    const char *tag; // in lower case; NULL for text, and "" for an element that HTML does not know
    Str text;        // with its entities decoded
    Str classes;
    const char *link; // or NULL
    HtmlList children;
};

// Fails only for what is too large or too tangled to be a page of the site.
bool html_parse(Str bytes, const Html **root, Error *error);

bool html_has_class(const Html *node, const char *name);

// The outermost elements below `node` with that tag, and with that class unless it is NULL.
// Here and below, `node` may be NULL.
HtmlList html_find_all(const Html *node, const char *tag, const char *class_name);

// The first of those, or NULL.
const Html *html_find(const Html *node, const char *tag, const char *class_name);

// All the text inside, on one line with single spaces.
Str html_words(const Html *node);

// Who a page says is logged in. Without anybody the `data` is NULL.
Str html_user(const Html *root);

// Whether a page invites the reader to log in.
bool html_is_logged_out(const Html *root);
