// The slips that are found by reading a source, and the correct code beside them.
#include "diagnose/source_slips.h"

#include "support/support.h"

static Warnings slips_in(const char *body) {
    return source_slips_find(str_format("int early[3];\nvoid f(void) {\n%s\nearly[0]++; }\n", body),
                             "day.c");
}

START_TEST(each_slip_is_named_at_its_line) {
    static const char *const SLIPS[][2] = {
        {"int counts[26]; for (int i = 0; i < 9; i++) counts[s[i] - 'a']++;", "array 'counts'"},
        {"int64_t a[9] = {0}, b[9][2]; each(x) { if (x) go(); else b[x][0] += a[x]; }",
         "array 'b'"},
        {"unsigned long n[9]; ++n[1]; n[0] = n[1];", "array 'n'"},
        {"Ints v; vec_push(&v, 1);", "container 'v'"},
        {"Map(Str, int) a = {0}, b; map_at(&b, \"}\")++;", "container 'b'"},
        {"Ints b = a; vec_push(&a, 1); vec_push(&b, 2);", "write vec_copy(&a)"},
        {"Counts next = old; map_each(e, &old) map_at(&next, e->key)--; old = next;",
         "write map_copy(&old)"},
        {"Grid next = g; grid_each(p, g) grid_at(next, p) = grid_get(g, up(p), 0);",
         "write grid_copy(g)"},
        {"Ints sorted = v; vec_sort(&sorted); use(v.items[0]);", "write vec_copy(&v)"},
        {"Ints next = v; next.len = 0; vec_each(n, &v) vec_push(&next, *n);", "write vec_copy(&v)"},
        {"vec_each(age, &ages) if (age == 0) born++;", "write * before it"},
        {"last = v.items[-1];", "vec_last"},
        {"wait = -now % bus;", "math_mod"},
        {"total += digit * (5 ^ place);", "not a power"},
    };
    for (int i = 0; i < AOC_COUNT(SLIPS); i++) {
        Warnings found = slips_in(SLIPS[i][0]);
        ck_assert_msg(found.len == 1 && found.items->line == 3, "%s", SLIPS[i][0]);
        assert_contains(found.items->message, SLIPS[i][1]);
    }
}

static const char *const CORRECT[] = {
    "int counts[26] = {0}; counts[0]++;",
    "static int counts[26]; counts[0]++;",
    "int counts[26]; memset(counts, 0, sizeof counts); counts[0]++;",
    "int counts[26]; for (int i = 0; i < 26; i++) counts[i] = 0; counts[0]++;",
    "int c[9], n = 0; while (more()) if (known(&at)) c[at]++; else c[n++] = 1;",
    "char rows[9][9]; while (fgets(rows[n], 9, in)) rows[n++][0] -= '0';",
    "int xy[2]; while (scanf(\"%d\", &xy[0]) == 1) xy[0]++;",
    "struct { int early[3]; } s = {0}; s.early[0]++;",
    "Ints v; v = parse_ints(text); vec_push(&v, 1);",
    "Ints v; load(&v); vec_push(&v, 1);",
    "Ints next = path; vec_push(&next, vec_last(&path)); go(next);",
    "Ints old = now; now = (Ints){0}; vec_push(&now, 1); vec_push(&old, 2);",
    "Pointer b = a; vec_push(a, 1); vec_push(b, 2);",
    "Grid same = g; n = grid_at(same, p) == grid_at(g, q);",
    "Ints sorted = v; vec_sort(&sorted); v = sorted; use(v);",
    "Ints spare = v; spare.len = 0; vec_push(&spare, 1); v = spare;",
    "vec_each(n, &v) if (*n == 0) go(); if (n == 0) stop();",
    "wait = (-now % bus + bus) % bus; n = a - b % c; before = at[-1];",
    "hash = hash * 5 ^ c; bit = 1 ^ bit; puts(\"(2 ^ n\");",
};

START_TEST(correct_code_is_left_alone) {
    for (int i = 0; i < AOC_COUNT(CORRECT); i++)
        ck_assert_msg(slips_in(CORRECT[i]).len == 0, "%s", CORRECT[i]);
}

START_TEST(code_may_be_cut_off_anywhere) {
    for (int i = 0; i < AOC_COUNT(CORRECT); i++) {
        Str code = str_format("void f(void) { %s }", CORRECT[i]);
        for (ptrdiff_t len = 0; len < code.len; len++) {
            Warnings found = source_slips_find((Str){arena_copy(code.data, len), len}, "day.c");
            vec_each(warning, &found) ck_assert_int_eq(warning->line, 1);
        }
    }
}

TEST_SUITE("source_slips", each_slip_is_named_at_its_line, correct_code_is_left_alone,
           code_may_be_cut_off_anywhere)
