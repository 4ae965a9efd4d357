#include "aoc/unionfind.h"

#include "aoc/parse.h"
#include "aoc/sort.h"

void aoc_unionfind_reach(UnionFind *groups, ptrdiff_t member, AocCaller caller) {
    if (member < 0) aoc_misuse(caller, "a union-find cannot hold %td, which is negative", member);
    while (groups->links.len <= member) vec_push(&groups->links, -1);
}

ptrdiff_t aoc_unionfind_size(UnionFind *groups, ptrdiff_t member, AocCaller caller) {
    ptrdiff_t root = aoc_unionfind_root(groups, member, caller);
    return -groups->links.items[root];
}

bool aoc_unionfind_join(UnionFind *groups, ptrdiff_t a, ptrdiff_t b, AocCaller caller) {
    aoc_check_container(&groups->links, sizeof groups->links, caller);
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

Ints aoc_unionfind_sizes(UnionFind *groups, ptrdiff_t count, AocCaller caller) {
    if (count < 0) aoc_misuse(caller, "there cannot be %td numbers", count);
    for (ptrdiff_t member = count; member < groups->links.len; member++)
        if (groups->links.items[member] != -1)
            aoc_misuse(caller, "%td has been joined, so there are more than %td numbers", member,
                       count);

    Ints sizes = {0};
    for (ptrdiff_t member = 0; member < count; member++) {
        ptrdiff_t link = member < groups->links.len ? groups->links.items[member] : -1;
        if (link < 0) vec_push(&sizes, -link);
    }
    vec_sort_by(size, &sizes, -*size);
    return sizes;
}
