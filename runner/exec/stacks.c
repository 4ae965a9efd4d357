#include "exec/stacks.h"

#include <aoc/sort.h>
#include <stdlib.h>

#include "base/file.h"
#include "base/path.h"
#include "base/process.h"
#include "base/text.h"
#include "workspace/pattern.h"

enum { MOST_TAKERS = 3, LEAST_PERCENT = 5 };

static Symbol symbol_of(Str function, Str place, Roots roots) {
    Symbol symbol = {{.function = str_cstr(str_cut(&function, "("))}, OWNER_SYSTEM};
    place = str_cut(&place, " (discriminator ");
    if (str_ends(place, ":?"))
        place.len -= 2;
    else
        path_split_line(&place, &symbol.place.line);
    if (!str_starts(place, "/")) return symbol;
    const char *file = symbol.place.file = pattern_normalise(str_cstr(place));
    // The harness stands in for the system's main() and malloc. A static library's frames have
    // paths too, but of files that are not there.
    if (file_exists(file) && !path_within(path_join(roots.resources, "runner"), file))
        symbol.owner = owner_of(roots, file);
    return symbol;
}

// Each address has a line, and then each of its functions has two: the name and the place.
void stacks_parse_symbols(Str printed, Roots roots, SymbolTable *symbols) {
    for (uint32_t address = 0; printed.len > 0;) {
        Str line = str_cut(&printed, "\n");
        if (str_starts(line, "0x")) {
            address = (uint32_t)strtoull(str_cstr(line), NULL, 16);
        } else {
            Symbol symbol = symbol_of(line, str_cut(&printed, "\n"), roots);
            vec_push(&map_at(symbols, address), symbol);
        }
    }
}

const char *stacks_look_up(const Request *request, Stacks stacks, SymbolTable *symbols) {
    *symbols = (SymbolTable){0};
    const char *obstacle = NULL;
    Words command = {0};
    words_add(&command, path_of_program("addr2line") ? "addr2line" : "llvm-addr2line", "-afiC",
              "-e", request->program);
    vec_each(stack, &stacks) {
        if (stack->flags & STACK_NO_UNWINDER)
            obstacle = "this C library has no backtrace(), so only the innermost call can be seen";
        for (int i = 0; i < stack->depth; i++) {
            if (!stack->addresses[i] || map_has(symbols, stack->addresses[i])) continue;
            map_put(symbols, stack->addresses[i], (SymbolList){0});
            vec_push(&command, text_format("0x%x", (unsigned)stack->addresses[i]));
        }
    }
    if (symbols->len == 0) return obstacle;
    const char *printed = process_output(command);
    if (!printed)
        return "the day's lines cannot be told without a working addr2line, from binutils";
    stacks_parse_symbols(str_of(printed),
                         (Roots){request->sources.root, request->sources.resources}, symbols);
    map_each(entry, symbols) {
        if (entry->value.len > 0 && vec_first(&entry->value).place.file) return obstacle;
    }
    return "addr2line finds no lines in the day's program, as when cflags has -s";
}

Calls stacks_calls(const SymbolTable *symbols, const Stack *stack, Symbol *callee) {
    Calls calls = {0};
    *callee = (Symbol){.owner = OWNER_USER};
    for (int i = 0; i < stack->depth; i++) {
        SymbolList list = map_get(symbols, stack->addresses[i], (SymbolList){0});
        if (list.len == 0 && calls.len == 0) *callee = (Symbol){.owner = OWNER_SYSTEM};
        vec_each(symbol, &list) {
            if (symbol->owner == OWNER_USER)
                vec_push(&calls, symbol->place);
            else if (calls.len == 0)
                *callee = *symbol;
        }
    }
    return calls;
}

static Calls calls_with_lines(const SymbolTable *symbols, const Stack *stack) {
    Calls all = stacks_calls(symbols, stack, &(Symbol){0}), calls = {0};
    vec_each(call, &all) {
        if (call->line > 0) vec_push(&calls, *call);
    }
    return calls;
}

// A helper such as xmalloc() is told apart by its callers, but a recursion is not.
static Taker taker_of(Calls calls) {
    Taker taker = {vec_first(&calls)};
    vec_each(call, &calls) {
        if (!taker.caller.file && !str_eq(call->function, taker.place.function))
            taker.caller = *call;
    }
    return taker;
}

static bool is_same_taker(Taker a, Taker b) {
    return source_lines_equal(a.place, b.place) &&
           (a.caller.file ? source_lines_equal(a.caller, b.caller) : !b.caller.file);
}

static void find_takers(const SymbolTable *symbols, Stacks held, int64_t limit, Trace *trace) {
    vec_each(stack, &held) {
        Calls calls = calls_with_lines(symbols, stack);
        if (calls.len == 0) continue;
        Taker taker = taker_of(calls);
        ptrdiff_t at = 0;
        while (at < trace->takers.len && !is_same_taker(trace->takers.items[at], taker)) at++;
        if (at == trace->takers.len) vec_push(&trace->takers, taker);
        Taker *same = &trace->takers.items[at];
        same->bytes += stack->amount;
        same->blocks += stack->amount / stack->block_size;
        same->from_arena = stack->flags & STACK_ARENA;
        Symbol callee;
        stacks_calls(symbols, stack, &callee);
        if (callee.owner == OWNER_AOC) same->callee = callee.place.function;
    }
    vec_sort_by(taker, &trace->takers, -taker->bytes);
    while (trace->takers.len > MOST_TAKERS ||
           (trace->takers.len > 0 && vec_last(&trace->takers).bytes < limit / 100 * LEAST_PERCENT))
        trace->takers.len--;
}

// Of several threads that answered, the later was at work; but it may have been a library's.
static const Trace *trace_of(const Request *request, Stacks last, Stacks held) {
    Stacks all = vec_copy(&last);
    vec_append(&all, held.items, held.len);
    SymbolTable symbols;
    Trace trace = {.obstacle = stacks_look_up(request, all, &symbols)};
    vec_each(stack, &last) {
        Calls calls = calls_with_lines(&symbols, stack);
        if (calls.len == 0) continue;
        trace.calls = calls;
        trace.goes_on = stack->depth == STACK_FRAMES;
    }
    find_takers(&symbols, held, request->limits.memory, &trace);
    return arena_copy(&trace, 1);
}

void stacks_explain(const Request *request, Outcome *outcome) {
    for (int i = 0; i < STEP_COUNT; i++) {
        Step *step = &outcome->steps[i];
        bool is_fine = step->state == STEP_DONE && request->described.any_exit;
        if (outcome->last_stacks[i].len > 0 && !is_fine)
            step->trace = trace_of(request, outcome->last_stacks[i],
                                   outcome_ran_out(step) ? outcome->held[i] : (Stacks){0});
    }
}
