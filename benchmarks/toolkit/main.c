// Times the toolkit against the C++ standard library, and prints a Markdown table:
//
//     toolkit-benchmark [WORK...] [ITEMS...]
//
// The two sides take turns. Each run has a process of its own, so that it pays for its memory as a
// day does, and is measured in CPU time.
#include <aoc.h>
#include <sys/mman.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

#include "work.h"

typedef struct {
    const char *name;
    int operations;
    Work *ours, *theirs;
} Contest;

#define CONTEST(name, operations) {#name, operations, ours_##name, theirs_##name},
static const Contest CONTESTS[] = {EACH_WORK(CONTEST)};

typedef struct {
    double ns;
    uint64_t checksum;
} Run;

typedef Vec(double) Reals;

_Noreturn static void die(const char *problem, const char *subject) {
    fprintf(stderr, "toolkit-benchmark: %s: %s\n", subject, problem);
    exit(EXIT_FAILURE);
}

// Not on the arena, which each run should find as a day does.
static Material make_material(ptrdiff_t count) {
    enum { LONGEST = sizeof "-123456789 " };
    int64_t *numbers = calloc((size_t)count, 2 * sizeof *numbers + LONGEST);
    if (!numbers) die("out of memory", "calloc");
    Ints shuffled = {numbers + count, count};
    char *text = (char *)(numbers + 2 * count), *end = text;

    Random random = {1};
    for (ptrdiff_t i = 0; i < count; i++) {
        numbers[i] = shuffled.items[i] = (int64_t)(random_bits(&random) >> 24);
        int64_t bound = math_mod_pow(10, random_int(&random, 1, 9), INT64_MAX) - 1;
        end += snprintf(end, LONGEST, "%d ", (int)random_int(&random, -bound / 3, bound));
    }
    random_shuffle(&random, &shuffled);
    int side = 0;
    while (side * side < count) side++;
    return (Material){count, numbers, shuffled.items, text, end - text, side};
}

static double cpu_ns(void) {
    struct timespec now;
    clock_gettime(CLOCK_PROCESS_CPUTIME_ID, &now);
    return (double)now.tv_sec * 1e9 + (double)now.tv_nsec;
}

static Run run(Work *work, const Material *material, const char *name) {
    Run *shared =
        mmap(NULL, sizeof(Run), PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    pid_t child = shared == MAP_FAILED ? -1 : fork();
    if (child == 0) {
        double start = cpu_ns();
        shared->checksum = work(material);
        shared->ns = cpu_ns() - start;
        _exit(EXIT_SUCCESS);
    }
    int status;
    if (child < 0 || waitpid(child, &status, 0) < 0 || status != 0) die("a run failed", name);
    Run result = *shared;
    munmap(shared, sizeof(Run));
    return result;
}

// A virtual machine may give free memory back to its host, and getting it again can cost more than
// the work. So memory is used and freed before each run of either side.
static uint64_t touch_memory(const Material *material) {
    enum { BYTES_PER_ITEM = 64, PAGE = 4096 };
    volatile char *bytes = arena_alloc_raw(material->count, BYTES_PER_ITEM, 1);
    for (ptrdiff_t at = 0; at < material->count * BYTES_PER_ITEM; at += PAGE) bytes[at] = 1;
    return 0;
}

static Run run_warm(Work *work, const Material *material, const char *name) {
    run(touch_memory, material, name);
    return run(work, material, name);
}

static double median(Reals *values) {
    vec_sort(values);
    return vec_at(values, values->len / 2);
}

static void compare(const Contest *contest, const Material *material) {
    int turns = material->count <= 100000 ? 21 : material->count <= 1000000 ? 7 : 3;
    Reals costs = {0}, ratios = {0};
    for (int turn = 0; turn < turns; turn++) {
        Run ours = run_warm(contest->ours, material, contest->name);
        Run theirs = run_warm(contest->theirs, material, contest->name);
        if (ours.checksum != theirs.checksum) die("the two sides disagree", contest->name);
        vec_push(&costs, ours.ns / (double)(material->count * contest->operations));
        vec_push(&ratios, theirs.ns / ours.ns);
    }
    printf(" %6.1f ns, %4.1f× |", median(&costs), median(&ratios));
    fflush(stdout);
}

int main(int argc, char **argv) {
    Names known = {0}, wanted = {0};
    Ints sizes = {0};
    for (int i = 0; i < AOC_COUNT(CONTESTS); i++) names_id(&known, CONTESTS[i].name);
    for (int i = 1; i < argc; i++) {
        if (isdigit((unsigned char)*argv[i]))
            vec_push(&sizes, parse_int_in(argv[i], 1, 1000000000));
        else if (names_find(&known, argv[i]) >= 0)
            names_id(&wanted, argv[i]);
        else
            die("no such work; work.h lists them", argv[i]);
    }
    if (sizes.len == 0) sizes = parse_ints("100000 1000000 10000000");

    Vec(Material) materials = {0};
    puts("The toolkit's median cost per operation, and how many times as fast as C++ it is.\n");
    printf("| %-10s |", "Work");
    vec_each(size, &sizes) {
        vec_push(&materials, make_material(*size));
        printf(" %10" PRId64 " items |", *size);
    }
    printf("\n|---|");
    vec_each(size, &sizes) printf("--:|");
    putchar('\n');
    for (int i = 0; i < AOC_COUNT(CONTESTS); i++) {
        if (wanted.len > 0 && names_find(&wanted, CONTESTS[i].name) < 0) continue;
        printf("| %-10s |", CONTESTS[i].name);
        vec_each(material, &materials) compare(&CONTESTS[i], material);
        putchar('\n');
    }
}
