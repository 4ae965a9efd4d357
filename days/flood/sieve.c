#include "sieve.h"

// Candidates are tested in rounds, against the kept positions and against each other. A round
// should be no larger than what is kept, and short enough for the caller to check the deadline
// often, but large enough to share among threads.
enum { LEAST_ROUND = 128, MOST_ROUND = 8192, TASK_SIZE = 64 };

// The least work that is worth starting a thread for: candidates to test, or words to transpose.
enum { THREAD_SHARE = 512, THREAD_WORDS = 16384 };

// A probe is a region that a candidate has touched. The first probes are its rare regions: those
// that at least MISSES of SAMPLE candidates have not touched.
enum { SAMPLE = 16, MISSES = 4, FIRST_PROBES = 24, MOST_PROBES = 64 };

Sieve sieve_new(int capacity, int words, int threads, Scratch *scratch) {
    Sieve sieve = {.threads = threads};
    sieve.candidates = scratch_new(scratch, Candidate, capacity);
    sieve.spare = scratch_new(scratch, Candidate, capacity);
    sieve.kept = scratch_new(scratch, int, capacity);
    sieve.dropped = scratch_new(scratch, bool, MOST_ROUND);
    sieve.blocks = scratch_new(scratch, LaneWords, (ptrdiff_t)batches_for(capacity) * words);
    sieve.rare = scratch_new(scratch, uint64_t, words);
    return sieve;
}

// One pass of a radix sort. The toolkit's sort would take new memory from the arena in every layer.
static void sort_by_byte(Sieve *sieve, int shift) {
    Candidate *from = sieve->candidates, *to = sieve->spare;
    int starts[257] = {0}, count = sieve->count;
    for (int i = 0; i < count; i++) starts[(from[i].score >> shift & 255) + 1]++;
    for (int byte = 0; byte < 256; byte++) starts[byte + 1] += starts[byte];
    for (int i = 0; i < count; i++) to[starts[from[i].score >> shift & 255]++] = from[i];
    sieve->candidates = to;
    sieve->spare = from;
}

void sieve_start(Sieve *sieve, BitRows positions, int count) {
    sieve->positions = positions;
    sieve->count = count;
    sieve->sifted = sieve->kept_count = sieve->stale_block = 0;
    uint64_t varying = 0;
    for (int i = 0; i < count; i++)
        varying |= sieve->candidates[i].score ^ sieve->candidates->score;
    for (int shift = 0; shift < 64 && varying >> shift; shift += 8) sort_by_byte(sieve, shift);
}

static LaneWords *block_at(const Sieve *sieve, int block) {
    return sieve->blocks + (ptrdiff_t)block * sieve->positions.words;
}

static void slice_block(ParallelTask *task) {
    const Sieve *sieve = task->context;
    int block = sieve->stale_block + (int)task->index;
    int count = sieve->kept_count + sieve->round_size - block * BATCH;
    slices_from_rows(block_at(sieve, block), sieve->positions, sieve->kept + block * BATCH,
                     math_min(count, BATCH));
}

static void find_rare_regions(Sieve *sieve) {
    for (int w = 0; w < sieve->positions.words; w++) {
        uint64_t missed[MISSES] = {0}; // at least once, at least twice, and so on
        for (int64_t i = 0; i < SAMPLE; i++) {
            int index = sieve->candidates[sieve->count * i / SAMPLE].index;
            uint64_t untouched = ~bit_row(sieve->positions, index)[w];
            LANES_UNROLL
            for (int n = MISSES - 1; n > 0; n--) missed[n] |= missed[n - 1] & untouched;
            missed[0] |= untouched;
        }
        sieve->rare[w] = missed[MISSES - 1];
    }
}

// The farthest region that `position` has touched and `rival` has not, or -1.
static int missing_region(const uint64_t *position, const uint64_t *rival, int words) {
    for (int w = words - 1; w >= 0; w--) {
        uint64_t missing = position[w] & ~rival[w];
        if (missing) return w * 64 + 63 - __builtin_clzll(missing);
    }
    return -1;
}

// Whether a better position, a rival, contains the one at `rank`. Only a rival that has touched all
// the probes can, which is tested for a whole block of rivals at once. If such a rival still lacks
// a region, that region becomes a probe for the remaining rivals.
static bool is_contained(const Sieve *sieve, int rank) {
    const uint64_t *position = bit_row(sieve->positions, sieve->kept[rank]);
    int probes[MOST_PROBES] = {0},
        probe_count = 0; // unused probes are region 0, which all have touched
    for (int w = sieve->positions.words - 1; w >= 0; w--)
        for (uint64_t bits = position[w] & sieve->rare[w]; bits && probe_count < FIRST_PROBES;
             bits &= bits - 1)
            probes[probe_count++] = w * 64 + __builtin_ctzll(bits);
    Lanes rivals = slice_before(rank % BATCH);
    for (int block = rank / BATCH; block >= 0; block--, rivals = ALL_LANES) {
        const Lanes *touched = (Lanes *)block_at(sieve, block);
        for (const int *at = probes; at < probes + probe_count; at += 4)
            rivals &= touched[at[0]] & touched[at[1]] & touched[at[2]] & touched[at[3]];
        while (lanes_any(rivals)) {
            int rival = sieve->kept[block * BATCH + slice_some_lane(rivals)];
            int region =
                missing_region(position, bit_row(sieve->positions, rival), sieve->positions.words);
            if (region < 0) return true;
            rivals &= touched[region];
            if (probe_count < MOST_PROBES) probes[probe_count++] = region;
        }
    }
    return false;
}

static void sift_some(ParallelTask *task) {
    const Sieve *sieve = task->context;
    int first = (int)task->index * TASK_SIZE;
    for (int i = first; i < first + TASK_SIZE && i < sieve->round_size; i++)
        sieve->dropped[i] = is_contained(sieve, sieve->kept_count + i);
}

bool sieve_more(Sieve *sieve) {
    int first = sieve->kept_count;
    int size = math_max(LEAST_ROUND, math_min(first, MOST_ROUND));
    size = math_min(size, sieve->count - sieve->sifted);
    if (size == 0) return false;
    sieve->round_size = size;
    for (int i = 0; i < size; i++)
        sieve->kept[first + i] = sieve->candidates[sieve->sifted++].index;

    int threads = threads_for(sieve->threads, size, THREAD_SHARE);
    int stale = batches_for(first + size) - sieve->stale_block;
    int64_t words = (int64_t)stale * BATCH * sieve->positions.words;
    parallel_for_on(threads_for(threads, words, THREAD_WORDS), stale, slice_block, sieve);
    if (first == 0) find_rare_regions(sieve);
    parallel_for_on(threads, (size + TASK_SIZE - 1) / TASK_SIZE, sift_some, sieve);

    for (int i = 0; i < size; i++) {
        sieve->kept[sieve->kept_count] = sieve->kept[first + i];
        sieve->kept_count += !sieve->dropped[i];
    }
    sieve->stale_block = first / BATCH;
    return true;
}
