#include "aoc/unionfind.h"

ptrdiff_t aoc_unionfind_root(UnionFind *groups, ptrdiff_t member, AocCaller caller) {
    if (member < 0) aoc_misuse(caller, "a union-find cannot hold %td, which is negative", member);
    while (groups->links.len <= member) vec_push(&groups->links, -1);

    // Each member on the way skips to its grandparent, which halves the path.
    ptrdiff_t *links = groups->links.items;
    for (; links[member] >= 0; member = links[member])
        if (links[links[member]] >= 0) links[member] = links[links[member]];
    return member;
}

ptrdiff_t aoc_unionfind_size(UnionFind *groups, ptrdiff_t member, AocCaller caller) {
    ptrdiff_t root = aoc_unionfind_root(groups, member, caller);
    return -groups->links.items[root];
}

bool aoc_unionfind_join(UnionFind *groups, ptrdiff_t a, ptrdiff_t b, AocCaller caller) {
    a = aoc_unionfind_root(groups, a, caller);
    b = aoc_unionfind_root(groups, b, caller);
    if (a == b) return false;

    ptrdiff_t *links = groups->links.items;
    ptrdiff_t larger = links[a] <= links[b] ? a : b, smaller = a + b - larger;
    links[larger] += links[smaller];
    links[smaller] = larger;
    groups->joins++;
    return true;
}
