// Many hashes at once: a message in each lane of a vector, and batches of them on threads.
#include <stdatomic.h>
#include <stdio.h>

#include "aoc/lanes.h"
#include "aoc/parallel.h"
#include "aoc/parse.h"
#include "md5_steps.h"
#include "scratch.h"

typedef uint32_t Words __attribute__((vector_size(sizeof(Lanes))));

// Each step waits for the one before it, so several vectors take turns.
enum { WIDTH = sizeof(Words) / 4, VECTORS = 4, BATCH = WIDTH * VECTORS };

typedef struct {
    Words state[VECTORS][4], words[VECTORS][32];
} Batch;

static void absorb(Batch *batch, int block) {
    Words a[VECTORS], b[VECTORS], c[VECTORS], d[VECTORS];
    LANES_UNROLL
    for (int v = 0; v < VECTORS; v++) {
        const Words *state = batch->state[v];
        a[v] = state[0], b[v] = state[1], c[v] = state[2], d[v] = state[3];
    }
    // Unrolling all 64 steps would gain little, and take several times as long to compile.
    LANES_UNROLL
    for (int round = 0; round < 4; round++)
#pragma GCC unroll 1
        for (int first = 16 * round; first < 16 * round + 16; first += 4) {
            LANES_UNROLL
            for (int i = 0; i < 4 * VECTORS; i++) {
                int v = i % VECTORS;
                md5_step(round, i / VECTORS, first + i / VECTORS, batch->words[v] + 16 * block,
                         a[v], b[v], c[v], d[v]);
            }
        }
    LANES_UNROLL
    for (int v = 0; v < VECTORS; v++) {
        Words *state = batch->state[v];
        state[0] += a[v], state[1] += b[v], state[2] += c[v], state[3] += d[v];
    }
}

static void set_states(Batch *batch, const uint32_t state[4]) {
    for (int v = 0; v < VECTORS; v++)
        for (int i = 0; i < 4; i++) batch->state[v][i] = (Words){0} + state[i];
}

static void set_words(Batch *batch, const Md5Tail *tail) {
    for (int v = 0; v < VECTORS; v++)
        for (int i = 0; i < 16 * tail->blocks; i++)
            batch->words[v][i] = (Words){0} + tail->words[i];
}

// Numbers are tried by the thousand: those of a thousand differ only in their last three digits.
enum { THOUSAND = 1000, BATCHES = (THOUSAND + BATCH - 1) / BATCH };

// `next_thousand` is written all the time, so it is far from what the threads only read.
typedef struct {
    Words digits[BATCHES * VECTORS]; // 000 to 999, as values in three bytes
    uint32_t mask[4], wanted[4];     // of the state
    Str prefix;
    int64_t from;
    _Atomic int64_t least;
    _Alignas(64) _Atomic int64_t next_thousand;
} Hunt;

// `text` starts with the prefix, and has room for any number.
static void try_thousand(Hunt *hunt, char *text, int64_t thousand) {
    ptrdiff_t len =
        hunt->prefix.len + snprintf(text + hunt->prefix.len, 24, "%lld000", (long long)thousand);
    Md5Tail tail = md5_tail((Str){text, len}, 3);
    int word = (int)((len - 3) % BLOCK / 4), shift = (int)((len - 3) % 4 * 8);
    Batch batch;
    set_words(&batch, &tail);
    for (int first = 0; first < THOUSAND; first += BATCH) {
        set_states(&batch, tail.state);
        for (int v = 0; v < VECTORS; v++) {
            Words digits = hunt->digits[first / WIDTH + v];
            batch.words[v][word] = tail.words[word] | digits << shift;
            batch.words[v][word + 1] = tail.words[word + 1] | digits >> 8 >> (24 - shift);
        }
        for (int block = 0; block < tail.blocks; block++) absorb(&batch, block);

        for (int v = 0; v < VECTORS; v++) {
            Words wrong = {0};
            for (int i = 0; i < 4; i++)
                wrong |= (batch.state[v][i] & hunt->mask[i]) ^ hunt->wanted[i];
            if (!lanes_any((Lanes)(wrong == 0))) continue;
            for (int lane = 0; lane < WIDTH && first + v * WIDTH + lane < THOUSAND; lane++) {
                int64_t number = thousand * THOUSAND + first + v * WIDTH + lane,
                        least = hunt->least;
                while (wrong[lane] == 0 && number >= hunt->from && number < least)
                    if (atomic_compare_exchange_weak(&hunt->least, &least, number)) return;
            }
        }
    }
}

// Thousands are handed out in order, so when all threads have ended, none was left out.
static void hunt_on_thread(ParallelTask *task) {
    Hunt *hunt = task->context;
    SCRATCH(char, text, hunt->prefix.len + 128); // long enough to share no cache line with another
    if (hunt->prefix.len > 0) memcpy(text, hunt->prefix.data, (size_t)hunt->prefix.len);
    for (int64_t thousand; (thousand = hunt->next_thousand++) < hunt->least / THOUSAND;)
        try_thousand(hunt, text, thousand);
}

int64_t aoc_md5_find(Str prefix, int64_t from, Str start, AocCaller caller) {
    Hunt hunt = {.prefix = prefix, .from = from, .least = INT64_MAX};
    if (from < 0)
        aoc_misuse(caller, "md5_find counts up from 0 or more, not %lld", (long long)from);
    if (str_ends(prefix, "\n"))
        aoc_warn(caller, "the line end is hashed with the prefix: leave it out with str_trim");
    for (int i = 0; i < start.len; i++) {
        ptrdiff_t digit = str_find("0123456789abcdef", str_slice(start, i, i + 1));
        if (digit < 0 || i == 32)
            aoc_misuse(caller, "no hash starts with \"%.*s\": it is 32 of 0-9 and a-f",
                       STR_ARG(start));
        hunt.mask[i / 8] |= 15U << digit_shift(i);
        hunt.wanted[i / 8] |= (uint32_t)digit << digit_shift(i);
    }

    SCRATCH(char, text, prefix.len + 24);
    if (prefix.len > 0) memcpy(text, prefix.data, (size_t)prefix.len);
    for (int64_t number = from; number < THOUSAND; number++) {
        Str message = {text, prefix.len + snprintf(text + prefix.len, 24, "%d", (int)number)};
        Md5 hash = md5_of(message);
        if (str_starts(hash.hex, start)) return number;
    }

    for (uint32_t i = 0; i < BATCHES * BATCH; i++)
        hunt.digits[i / WIDTH][i % WIDTH] = i / 100 % 10 | i / 10 % 10 << 8 | i % 10 << 16;
    hunt.next_thousand = from < THOUSAND ? 1 : from / THOUSAND;
    parallel_for(parallel_threads(), hunt_on_thread, &hunt);
    if (hunt.least == INT64_MAX) aoc_misuse(caller, "overflow: md5_find ran out of numbers");
    return hunt.least;
}

// Makes each lane's hash, written out in hexadecimal, its next message.
static void hash_again(Batch *batch) {
    for (int v = 0; v < VECTORS; v++)
        for (int i = 0; i < 8; i++) {
            Words pair = batch->state[v][i / 2] >> 16 * (i % 2);
            pair = (pair & 0xFF) | (pair & 0xFF00) << 8;
            Words digits = (pair >> 4 | pair << 8) & 0x0F0F0F0F;
            Words letters = (digits + 0x06060606) >> 4 & 0x01010101;
            batch->words[v][i] = digits + 0x30303030 + letters * ('a' - '9' - 1);
        }
    set_states(batch, FIRST_STATE);
    absorb(batch, 0);
}

typedef struct {
    AocStrList messages;
    int64_t times;
    Md5 *hashes;
} Job;

static void hash_batch(ParallelTask *task) {
    const Job *job = task->context;
    ptrdiff_t first = task->index * BATCH, count = job->messages.len - first;
    if (count > BATCH) count = BATCH;
    Batch batch = {0};
    Md5Tail tails[BATCH];
    bool any_long = false;
    for (int i = 0; i < count; i++) {
        tails[i] = md5_tail(job->messages.items[first + i], 0);
        any_long |= tails[i].blocks == 2;
        for (int w = 0; w < 4; w++) batch.state[i / WIDTH][w][i % WIDTH] = tails[i].state[w];
        for (int w = 0; w < 32; w++) batch.words[i / WIDTH][w][i % WIDTH] = tails[i].words[w];
    }
    absorb(&batch, 0);
    if (any_long) {
        Batch shorter = batch;
        absorb(&batch, 1);
        for (int i = 0; i < count; i++)
            for (int w = 0; tails[i].blocks == 1 && w < 4; w++)
                batch.state[i / WIDTH][w][i % WIDTH] = shorter.state[i / WIDTH][w][i % WIDTH];
    }

    Md5Tail any_hash = md5_tail((Str){(char[32]){0}, 32}, 0); // for its padding
    set_words(&batch, &any_hash);
    for (int64_t time = 1; time < job->times; time++) hash_again(&batch);
    for (int i = 0; i < count; i++) {
        uint32_t state[4];
        for (int w = 0; w < 4; w++) state[w] = batch.state[i / WIDTH][w][i % WIDTH];
        job->hashes[first + i] = md5_hex(state);
    }
}

Strs aoc_md5_all(AocStrList messages, int64_t times, AocCaller caller) {
    if (times < 1) aoc_misuse(caller, "md5_all hashes 1 or more times, not %lld", (long long)times);
    Job job = {messages, times, arena_new(Md5, messages.len)};
    parallel_for((messages.len + BATCH - 1) / BATCH, hash_batch, &job);
    Strs hashes = {0};
    vec_reserve(&hashes, messages.len);
    for (ptrdiff_t i = 0; i < messages.len; i++) vec_push(&hashes, (Str){job.hashes[i].hex, 32});
    return hashes;
}
