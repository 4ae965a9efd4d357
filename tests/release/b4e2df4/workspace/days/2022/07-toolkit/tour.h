// A tour of what the toolkit gained. Each SEE() adds a line of values to the answer of part 1.
#pragma once

#include <aoc.h>

void see(const char *source, const int64_t *values, ptrdiff_t count);
void see_text(const char *source, Str text);

// C leaves the order of the values open, so none of them may depend on another's effect.
#define SEE(...) \
    see(#__VA_ARGS__, (int64_t[]){__VA_ARGS__}, sizeof((int64_t[]){__VA_ARGS__}) / sizeof(int64_t))
#define SEE_TEXT(...) see_text(#__VA_ARGS__, str_of(__VA_ARGS__))
#define SEE_LIST(...) see_text(#__VA_ARGS__, str_join(__VA_ARGS__, ","))
#define XY(...) (__VA_ARGS__).x, (__VA_ARGS__).y
#define XYZ(...) XY(__VA_ARGS__), (__VA_ARGS__).z

void tour_addresses(void), tour_core(void), tour_extras(void);
