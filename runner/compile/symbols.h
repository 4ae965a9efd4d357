// Which of the toolkit's sources an object file needs. Everything in the toolkit links as
// aoc__NAME, and object files of any format hold their symbols as plain text.
#pragma once

#include <aoc/map.h>
#include <aoc/set.h>

#include "base/words.h"

// Each is a NAME without its prefix. Empty when zeroed.
typedef Set(Str) Symbols;

// Adds the symbols that an object file uses or defines.
void symbols_add_from(Symbols *symbols, const char *object);

// Where the toolkit's symbols are defined. Set `resources`, and it is filled in at its first use.
typedef struct {
    const char *resources;
    Map(Str, Words) c_names;  // by symbols; an overloaded call has several
    Map(Str, Words) definers; // by C names
} SymbolIndex;

// The source that defines a symbol, or none if it is not the toolkit's. A rare name has several.
Words symbols_sources(SymbolIndex *index, Str symbol);
