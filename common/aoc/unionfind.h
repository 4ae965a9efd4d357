// Groups of integers from 0 up, which can be joined. When zeroed, each is in a group of its own:
//
//     UnionFind groups = {0};
//     unionfind_join(&groups, 3, 8);
//     bool together = unionfind_root(&groups, 3) == unionfind_root(&groups, 8);
#pragma once // IWYU pragma: private, include <aoc.h>

#include "vec.h"

// Groups of integers. When it is zeroed, each is in a group of its own.
typedef struct AocUnionFind {
    ptrdiff_t joins;      // so n numbers are in n - joins groups
    Vec(ptrdiff_t) links; // a member's parent, or the negated size of the group at its root
} UnionFind;

// Merges the groups of two numbers, and says whether they were apart.
#define unionfind_join(groups, a, b) \
    aoc_unionfind_join(groups, aoc_integer(a), aoc_integer(b), AOC_HERE)

// The member that stands for a number's group, until the next join.
#define unionfind_root(groups, member) aoc_unionfind_root(groups, aoc_integer(member), AOC_HERE)

// How many numbers are in a number's group.
#define unionfind_size(groups, member) aoc_unionfind_size(groups, aoc_integer(member), AOC_HERE)

// Puts every number in a group of its own again, and keeps the memory.
static inline void unionfind_clear(UnionFind *groups) { groups->joins = groups->links.len = 0; }

// The sizes of the groups of the numbers from 0 to `count` - 1 as Ints, the largest first. No
// larger number may have been joined.
#define unionfind_sizes(groups, count) \
    aoc_call_reading(aoc_unionfind_sizes, groups, aoc_integer(count), AOC_HERE)

// What the macros above expand to.

struct AocInts; // Ints, from <aoc/parse.h>

struct AocInts aoc_unionfind_sizes(UnionFind *groups, ptrdiff_t count, AocCaller caller)
    AOC_LINK(unionfind_sizes);
bool aoc_unionfind_join(UnionFind *groups, ptrdiff_t a, ptrdiff_t b, AocCaller caller)
    AOC_LINK(unionfind_join);
ptrdiff_t aoc_unionfind_size(UnionFind *groups, ptrdiff_t member, AocCaller caller)
    AOC_LINK(unionfind_size);

// Makes `member` a number that the groups know of.
void aoc_unionfind_reach(UnionFind *groups, ptrdiff_t member, AocCaller caller)
    AOC_LINK(unionfind_reach);

AOC_CORE ptrdiff_t aoc_unionfind_root(UnionFind *groups, ptrdiff_t member, AocCaller caller) {
    if ((size_t)member >= (size_t)groups->links.len) aoc_unionfind_reach(groups, member, caller);

    // Each member on the way skips to its grandparent, which halves the path.
    ptrdiff_t *links = groups->links.items;
    for (; links[member] >= 0; member = links[member])
        if (links[links[member]] >= 0) links[member] = links[links[member]];
    return member;
}
