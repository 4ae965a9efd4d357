// Each new box against a Vec of thousands, as in 2021/22.
#include <aoc.h>

typedef struct {
    Box3 box;
    int sign;
} Term;

static Answer part1(Puzzle *puzzle) {
    Vec(Term) terms = {0};
    parse_each_line(line, puzzle->input) {
        Str action;
        Point3 a, b;
        parse_as(line, "{} x={}..{},y={}..{},z={}..{}", &action, &a.x, &b.x, &a.y, &b.y, &a.z,
                 &b.z);
        Box3 box = box3_of(a, b);
        for (ptrdiff_t i = 0, count = terms.len; i < count; i++) {
            Term term = vec_at(&terms, i);
            if (box3_overlaps(box, term.box))
                vec_push(&terms, (Term){box3_intersect(box, term.box), -term.sign});
        }
        if (str_eq(action, "on")) vec_push(&terms, (Term){box, 1});
    }
    int64_t lit = 0;
    vec_each(term, &terms) lit += term->sign * box3_volume(term->box);
    return answer_int(lit);
}

static void generate(PuzzleGenerator *generator) {
    Random random = {generator->seed};
    for (int i = 0; i < generator->size; i++) {
        fputs(random_int(&random, 0, 2) ? "on " : "off ", generator->out);
        for (int axis = 0; axis < 3; axis++) {
            int low = (int)random_int(&random, -80000, 50000);
            fprintf(generator->out, "%c=%d..%d%c", "xyz"[axis], low,
                    low + (int)random_int(&random, 5000, 40000), ",,\n"[axis]);
        }
    }
}

AOC_DAY(.part1 = part1, .generate = generate, .sample_size = 420);
