// What a puzzle's page says.
#pragma once

#include "base/error.h"
#include "model/prose.h"

typedef struct {
    Prose prose;
    Str answer; // the one that the site accepted; without one the `data` is NULL
} PagePart;

typedef struct {
    Str title;
    Str user; // who is logged in
    bool logged_out;
    bool complete;  // both stars are won
    int part_count; // 1 until part 1 is solved
    PagePart parts[2];
    bool is_fresh; // it has just come from the site, and not from the saved copy
} Page;

// Fails if this is not the page of a puzzle.
bool page_parse(Str bytes, Page *page, Error *error);

// The text of part 1 or 2, or of both for 0, each followed by its accepted answer.
Prose page_prose(const Page *page, int part);
