// Groups of integers from 0 up, which can be joined. When zeroed, each is in a group of its own:
//
//     UnionFind groups = {0};
//     unionfind_join(&groups, 3, 8);
//     bool together = unionfind_root(&groups, 3) == unionfind_root(&groups, 8);
#pragma once

#include "vec.h"

typedef struct {
    ptrdiff_t joins;      // so n numbers are in n - joins groups
    Vec(ptrdiff_t) links; // a member's parent, or the negated size of the group at its root
} UnionFind;

// Merges the groups of two numbers, and says whether they were apart.
#define unionfind_join(groups, a, b) aoc_unionfind_join(groups, a, b, AOC_HERE)

// The member that stands for a number's group, until the next join.
#define unionfind_root(groups, member) aoc_unionfind_root(groups, member, AOC_HERE)

// How many numbers are in a number's group.
#define unionfind_size(groups, member) aoc_unionfind_size(groups, member, AOC_HERE)

// What the macros above expand to.

bool aoc_unionfind_join(UnionFind *groups, ptrdiff_t a, ptrdiff_t b, AocCaller caller)
    AOC_LINK(unionfind_join);
ptrdiff_t aoc_unionfind_root(UnionFind *groups, ptrdiff_t member, AocCaller caller)
    AOC_LINK(unionfind_root);
ptrdiff_t aoc_unionfind_size(UnionFind *groups, ptrdiff_t member, AocCaller caller)
    AOC_LINK(unionfind_size);
