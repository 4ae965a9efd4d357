// A puzzle's text, written out.
#pragma once

#include "model/prose.h"

// For a terminal: safe, wrapped to `columns`, and with emphasis in bold or else between asterisks.
Str prose_wrap(Prose prose, int columns, bool colour);

// Prints the start of an example on stdout: about `lines` lines, indented and cut to the window.
void prose_print_preview(Str text, int lines);

// As Markdown in which the site's text is never markup. Links are made absolute against the address
// of the site, and dropped unless they are http or https.
Str prose_markdown(Prose prose, const char *site_url, int year);
