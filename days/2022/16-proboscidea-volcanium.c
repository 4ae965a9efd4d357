// Only the valves with some flow matter, and the distances between them. Every order of opening
// them that fits the time is tried, keeping the most pressure for each set of open valves. With the
// elephant, the answer is the best two of those sets that share no valve.
#include <aoc.h>
#include <aoc/graph.h>

// The valves with some flow, and then the start.
typedef struct {
    Ints flows;
    int64_t **distance;
} Cave;

typedef Map(uint64_t, int64_t) Releases; // by the set of open valves

static void prepare(Puzzle *puzzle) {
    Cave *cave = puzzle->state = arena_new(Cave, 1);
    Graph tunnels = {.kind = GRAPH_DIRECTED};
    Names described = {0};
    Strs stops = {0}, mentioned = {0};
    parse_each_line(line, puzzle->input) {
        Str name, word, exits;
        int flow;
        parse_as(line, "Valve {A-Za-z0-9} has flow rate={0..}; {a-z} {a-z} to {a-z} {A-Za-z0-9, }",
                 &name, &flow, &word, &word, &word, &exits);
        if (!set_add(&described, name)) str_reject(name, "this valve was described before");
        parse_each_field(next, exits, ',') {
            graph_add_edge(&tunnels, name, next);
            vec_push(&mentioned, next);
        }
        if (flow == 0) continue;
        if (stops.len == 64) str_reject(line, "at most 64 valves can have some flow");
        vec_push(&stops, name);
        vec_push(&cave->flows, flow);
    }
    vec_push(&mentioned, "AA");
    vec_each(name, &mentioned)
        if (!set_has(&described, *name)) str_reject(*name, "there is no valve %s", str_cstr(*name));
    vec_push(&stops, "AA");
    cave->distance = graph_distance_table(&tunnels, &stops);
}

static void explore(const Cave *cave, Releases *best, ptrdiff_t at, int64_t minutes, uint64_t open,
                    int64_t released) {
    if (released >= map_at(best, open)) map_put(best, open, released);
    for (ptrdiff_t next = 0; next < cave->flows.len; next++) {
        int64_t left = minutes - cave->distance[at][next] - 1;
        if (left > 0 && !(open >> next & 1))
            explore(cave, best, next, left, open | (uint64_t)1 << next,
                    released + left * cave->flows.items[next]);
    }
}

// The largest comes first.
static Releases releases_within(const Cave *cave, int minutes) {
    Releases best = {0};
    explore(cave, &best, cave->flows.len, minutes, 0, 0);
    map_sort_by(entry, &best, -entry->value);
    return best;
}

static Answer part1(Puzzle *puzzle) {
    return answer_int(releases_within(puzzle->state, 30).items[0].value);
}

static Answer part2(Puzzle *puzzle) {
    Releases best = releases_within(puzzle->state, 26);
    int64_t most = 0;
    map_each(mine, &best)
        map_each(theirs, &best) {
            if (mine->value + theirs->value <= most) break;
            if (!(mine->key & theirs->key)) most = mine->value + theirs->value;
        }
    return answer_int(most);
}

// AA, AB and so on, with more letters after ZZ.
static Str valve_name(int64_t number) {
    Str start = number < 26 * 26 ? str_concat((char)('A' + number / 26)) : valve_name(number / 26);
    return str_concat(start, (char)('A' + number % 26));
}

// `size` valves, but at least two, in a ring with some short cuts. At most 15 have some flow.
static void generate(PuzzleGenerator *generator) {
    Random random = {generator->seed};
    Graph tunnels = {0};
    int count = math_max(generator->size, 2);
    for (int i = 0; i < count; i++) {
        int64_t other = random_int(&random, 0, 8L * count);
        graph_add_edge(&tunnels, valve_name(i), valve_name((i + 1) % count));
        if (other < count && other != i) graph_add_edge(&tunnels, valve_name(i), valve_name(other));
    }
    for (int i = 0; i < count; i++) {
        Strs exits = graph_neighbors(&tunnels, valve_name(i));
        bool flows = i % (count > 12 ? math_max(4, (count + 14) / 15) : 2) == 1;
        fprintf(generator->out, "Valve %s has flow rate=%d; %s %s\n", valve_name(i).data,
                flows ? (int)random_int(&random, 3, 25) : 0,
                exits.len > 1 ? "tunnels lead to valves" : "tunnel leads to valve",
                str_join(&exits, ", ").data);
    }
}

AOC_DAY(.prepare = prepare, .part1 = part1, .part2 = part2, .generate = generate,
        .sample_size = 60);
