#include "raw.h"

typedef struct {
    int x0, x1, y0, y1, z0, z1, sign;
} Term;

static Term terms[100000];

static int lower(int a, int b) { return a < b ? a : b; }
static int upper(int a, int b) { return a > b ? a : b; }

static Answer part1(Puzzle *puzzle) {
    int len = 0, n[6];
    for (const char *at = puzzle->input.data; *at; at++) {
        bool on = at[1] == 'n';
        if (!next_ints(&at, n, 6)) break;
        for (int i = 0, count = len; i < count; i++) {
            const Term *term = &terms[i];
            Term cut = {upper(n[0], term->x0),
                        lower(n[1], term->x1),
                        upper(n[2], term->y0),
                        lower(n[3], term->y1),
                        upper(n[4], term->z0),
                        lower(n[5], term->z1),
                        -term->sign};
            if (cut.x0 <= cut.x1 && cut.y0 <= cut.y1 && cut.z0 <= cut.z1) terms[len++] = cut;
        }
        if (on) terms[len++] = (Term){n[0], n[1], n[2], n[3], n[4], n[5], 1};
    }
    int64_t lit = 0;
    for (const Term *term = terms; term < terms + len; term++)
        lit += (int64_t)term->sign * (term->x1 - term->x0 + 1) * (term->y1 - term->y0 + 1) *
               (term->z1 - term->z0 + 1);
    return answer_int(lit);
}

AOC_DAY(.part1 = part1);
