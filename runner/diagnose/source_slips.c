#include "diagnose/source_slips.h"

#include "base/text.h"
#include "diagnose/operator_slips.h"

#define NUMBER_TYPES                                                                         \
    "bool char short int long signed unsigned float double size_t ptrdiff_t int8_t int16_t " \
    "int32_t int64_t uint8_t uint16_t uint32_t uint64_t"

#define ADDING_CALLS                                                                             \
    "vec_push vec_insert vec_append heap_push deque_push_back deque_push_front set_add map_put " \
    "map_at"

#define REORDERING_CALLS "vec_sort vec_reverse vec_remove heap_pop set_remove map_remove"

// A variable that a function declares, and the tokens in which it is known.
typedef struct {
    const Str *name;
    const Str *from, *end;
} Local;

static bool mentions(const Str *token, const Str *name) {
    return str_eq(*token, *name) && !token_is(token - 1, ". ->");
}

static const Str *first_mention(Local local) {
    const Str *token = local.from;
    while (token < local.end && !mentions(token, local.name)) token++;
    return token < local.end ? token : NULL;
}

// Whether a variable is the first argument of one of `calls`, with or without an &.
static bool is_passed_to(const Str *variable, const char *calls) {
    const Str *opening = variable - 1 - token_is(variable - 1, "&");
    return token_is(opening, "(") && token_is(variable + 1, ", )") && token_is(opening - 1, calls);
}

// Whether a variable, which is not where it is declared, is the container of one of `loops`.
static bool is_looped_over(const Str *variable, const char *loops) {
    return tokens_start(variable - 2, ", &") && token_is(variable - 5, loops);
}

static const Str *skip_subscripts(const Str *token, int *count) {
    for (*count = 0; token_is(token, "["); ++*count) token = token_skip(token);
    return token;
}

// The end of the outermost statement that holds `inner`, among those from `token` on.
static const Str *end_of_statement(const Str *token, const Str *inner) {
    for (bool ended = false; token->len > 0 && !ended;) {
        ended = token_is(token, "; {");
        token = token_skip(token);
        ended = ended && token > inner && !token_is(token, "else");
    }
    return token;
}

// The first statement that uses the array counts in it, and has no way to set an item first.
static const char *array_without_values(Local array) {
    const Str *first = first_mention(array);
    if (!first) return NULL;
    int dimensions, subscripts;
    skip_subscripts(array.name + 1, &dimensions);
    bool counts = false;
    for (const Str *token = first, *end = end_of_statement(array.from, first); token < end;
         token++) {
        if (!mentions(token, array.name)) continue;
        const Str *after = skip_subscripts(token + 1, &subscripts);
        if (subscripts < dimensions || token_is(token - 1, "&") || token_is(after, "="))
            return NULL;
        counts |= token_is(after, "++ -- += -= *= |= ^=") || token_is(token - 1, "++ --");
    }
    return counts
               ? text_format(
                     "the array '%.*s' starts with garbage: write = {0} after it, or use memset()",
                     STR_ARG(*array.name))
               : NULL;
}

static const char *container_without_value(Local container) {
    const Str *first = first_mention(container);
    if (!first || !is_passed_to(first, ADDING_CALLS)) return NULL;
    return text_format("the container '%.*s' starts with garbage: write = {0} after it",
                       STR_ARG(*container.name));
}

// Adding to the copy alone can be right, as when a path is extended for a recursion. Changing the
// items that it came with is not, if the original is still in use.
static const char *shared_copy(Local copy, const Str *original) {
    const Str *change = NULL; // the call that changes the copy
    bool conflicts = false, reorders = false;
    for (const Str *token = copy.from; token < copy.end; token++) {
        bool is_copy = mentions(token, copy.name);
        if (!is_copy && !mentions(token, original)) continue;
        if (token_is(token + 1, "=")) break;
        if (!is_copy) {
            conflicts |= reorders || is_passed_to(token, ADDING_CALLS " grid_at grid_get") ||
                         is_looped_over(token, "map_each set_each");
        } else if (token_is(token - 1, "&") &&
                   is_passed_to(token, ADDING_CALLS " " REORDERING_CALLS)) {
            change = token - 3;
            reorders |= token_is(change, REORDERING_CALLS);
        } else if (is_passed_to(token, "grid_at") &&
                   token_is(token_skip(token - 1), "= += -= ++ --")) {
            change = token - 2;
        } else if (tokens_start(token + 1, ". len = 0")) {
            const Str *use = first_mention((Local){original, token, copy.end});
            conflicts |= use && is_looped_over(use, "vec_each");
        }
    }
    if (!change || !conflicts) return NULL;
    Str call = *change, kind = str_cut(&call, "_");
    return text_format("'%.*s' shares its items with '%.*s', so a change to one spoils the other: "
                       "write %.*s_copy(%s%.*s)",
                       STR_ARG(*copy.name), STR_ARG(*original),
                       STR_ARG(str_eq(kind, "heap") ? str_of("vec") : kind),
                       str_eq(kind, "grid") ? "" : "&", STR_ARG(*original));
}

static const char *slip_of(const Str *name, bool is_number) {
    int dimensions;
    const Str *after = skip_subscripts(name + 1, &dimensions), *last = token_find(after, ", ;");
    bool has_no_value = after == last;
    bool is_copy = last - after == 2 && token_is(after, "=") && token_is_name(after + 1);
    if (is_number ? dimensions == 0 || !has_no_value : dimensions > 0 || !(has_no_value || is_copy))
        return NULL;
    Local local = {name, last, token_find(last, "")};
    if (is_copy) return shared_copy(local, after + 1);
    return is_number ? array_without_values(local) : container_without_value(local);
}

// If a statement declares variables that are not static, the first of their names; else NULL.
static const Str *first_declared(const Str *token) {
    if (token_is(token, NUMBER_TYPES)) {
        while (token_is(token, NUMBER_TYPES)) token++;
        return token;
    }
    if (token_is(token, "Vec Map Set Heap Deque GridOf")) return token_skip(token + 1);
    bool is_type = token_is_name(token) && !token_is(token, "return else do goto");
    return is_type && token_is(token + 1 + token_is_name(token + 1), "= , ;") ? token + 1 : NULL;
}

// The item of a loop is never NULL. Compilers warn if it is compared with any other number.
static const Str *item_compared_with_zero(const Str *loop) {
    if (!token_is(loop, "vec_each set_each deque_each") || !token_is(loop + 1, "(")) return NULL;
    const Str *body = token_skip(loop + 1), *end = end_of_statement(body, body);
    for (const Str *token = body; token < end; token++)
        if (mentions(token, loop + 2) && token_is(token - 1, "( && ||") &&
            token_is(token + 1, "== !=") && token_is(token + 2, "0"))
            return token;
    return NULL;
}

typedef struct {
    Str code;
    const char *path;
    Warnings warnings;
} Source;

static void report(Source *source, const Str *token, const char *message) {
    if (!message) return;
    Str before = {source->code.data, token->data - source->code.data};
    vec_push(&source->warnings, (Warning){message, source->path, str_count(before, "\n") + 1});
}

Warnings source_slips_find(Str code, const char *path) {
    Source source = {code, path};
    const Str *end_of_function = NULL;
    for (const Str *token = tokens_of(code); token->len > 0; token++) {
        if (!end_of_function && token_is(token, "{")) end_of_function = token_skip(token);
        if (end_of_function == token + 1) end_of_function = NULL;
        if (!end_of_function) continue;
        report(&source, token, operator_slip(token));
        const Str *item = item_compared_with_zero(token);
        if (item)
            report(&source, item, "the loop's variable points at the item: write * before it");
        const Str *name = token_is(token - 1, "{ } ;") ? first_declared(token) : NULL;
        while (name && token_is_name(name)) {
            report(&source, name, slip_of(name, token_is(token, NUMBER_TYPES)));
            const Str *last = token_find(name, ", ;");
            name = token_is(last, ",") ? last + 1 : NULL;
        }
    }
    return source.warnings;
}
