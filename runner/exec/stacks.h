// Turns the stacks that a day sent into the user's lines, with the system's addr2line.
#pragma once

#include <aoc/map.h>

#include "exec/outcome.h"
#include "model/trace.h"
#include "workspace/owner.h"

// An address has a line for each function that was inlined there, the innermost first.
typedef struct {
    SourceLine place;
    Owner owner;
} Symbol;

typedef Vec(Symbol) SymbolList;
typedef Map(uint32_t, SymbolList) SymbolTable;

// Looks up every address of the stacks. Returns what stands in the way of whole stacks, or NULL.
const char *stacks_look_up(const Request *request, Stacks stacks, SymbolTable *symbols);

// Adds what `addr2line -afi` printed.
void stacks_parse_symbols(Str printed, Roots roots, SymbolTable *symbols);

// A stack in the user's lines. `*callee` gets the function that the innermost of them had called,
// whose names are NULL in a shared library; its owner is the user if there is none.
Calls stacks_calls(const SymbolTable *symbols, const Stack *stack, Symbol *callee);

// Gives each step that failed its `trace`.
void stacks_explain(const Request *request, Outcome *outcome);
