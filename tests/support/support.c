#include "support.h"

static jmp_buf catcher;
static AocFailure caught;

Suite *suite_of(const char *name, const TTest *const *tests, ptrdiff_t count) {
    Suite *suite = suite_create(name);
    TCase *group = tcase_create(name);
    tcase_set_timeout(group, 120);
    for (ptrdiff_t i = 0; i < count; i++) tcase_add_test(group, tests[i]);
    suite_add_tcase(suite, group);
    return suite;
}

static void on_failure(const AocFailure *failure) {
    aoc_on_failure(NULL);
    caught = *failure;
    caught.message = str_cstr(str_of(failure->message));
    longjmp(catcher, 1);
}

jmp_buf *catch_failure(void) {
    aoc_on_failure(on_failure);
    return &catcher;
}

AocFailure caught_failure(void) { return caught; }

static Puzzle *puzzle_of(const char *input, const char *params) {
    Vec(AocParam) list = {0};
    for (Str rest = str_of(params); rest.len > 0;) {
        Str value = str_cut(&rest, " "), name = str_cut(&value, "=");
        vec_push(&list, (AocParam){str_cstr(name), str_cstr(value)});
    }
    AocHost host = {list.items, list.len};
    Puzzle puzzle = {utf8_from_file(str_of(input)), .host = arena_copy(&host, 1)};
    return arena_copy(&puzzle, 1);
}

Solution day_solve(const AocDay *day, int part, const char *input, const char *params) {
    Puzzle *volatile puzzle = puzzle_of(input, params);
    if (setjmp(*catch_failure()) != 0)
        return (Solution){.error = caught.message,
                          .kind = caught.kind,
                          .line = aoc_rejected_line(&caught, puzzle->input)};

    if (day->prepare) day->prepare(puzzle);
    Answer answer = part == 1 ? day->part1(puzzle) : day->part2(puzzle);
    aoc_on_failure(NULL);
    return (Solution){answer, answer_string(answer).data};
}

const char *day_generate(const AocDay *day, uint64_t seed, int size, const char *params) {
    char *written;
    size_t len;
    FILE *out = open_memstream(&written, &len);
    day->generate(&(PuzzleGenerator){puzzle_of("", params), seed, size, out});
    fclose(out);
    const char *input = str_cstr((Str){written, (ptrdiff_t)len});
    free(written);
    return input;
}
