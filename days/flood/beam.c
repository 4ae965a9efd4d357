#include "beam.h"

#include "batch.h"
#include "tree.h"

enum {
    LEAST_WIDTH = 64,    // a narrower search is not worth its batches
    OPENING_WIDTH = 96,  // until a layer is this wide, the bound is long and would prune nothing
    THREAD_SHARE = 2048, // the slices that a thread is worth starting for
};

typedef struct {
    BeamOrder order;
    BeamResult result;
    Tree tree;
    Sieve sieve;
    Batch *batches;        // one for each thread
    BitRows before, after; // each row is a position, and then the colours that are useful in it
    bool is_opening;       // whether every layer so far has been narrow, and complete
    int64_t lap_started;
    double recent_ns, recent_batches;
} Beam;

static void lay_out(Beam *beam, Scratch *scratch) {
    const BeamOrder *order = &beam->order;
    int words = words_for(order->regions->count), row = words + words_for(order->regions->colors);
    ptrdiff_t table = (ptrdiff_t)order->width * row;
    beam->batches = scratch_new(scratch, Batch, order->budget.threads);
    for (int i = 0; i < order->budget.threads; i++) {
        Batch batch = batch_new(order->regions, order->deadline, scratch);
        if (scratch->block) beam->batches[i] = batch;
    }
    beam->before = (BitRows){scratch_new(scratch, uint64_t, table), words, row};
    beam->after = (BitRows){scratch_new(scratch, uint64_t, table), words, row};
    for (int w = 0; scratch->block && w < words; w++) beam->before.bits[w] = w == 0; // the start
    beam->sieve = sieve_new(order->width, words, order->budget.threads, scratch);
    beam->tree = tree_new(order->most + 1, order->width, order->regions->colors, scratch);
}

// Narrows the search until it fits. False if it never does.
static bool find_memory(Beam *beam) {
    BeamOrder *order = &beam->order;
    for (; order->width >= LEAST_WIDTH; order->width -= order->width / 8) {
        order->budget.threads = math_min(order->budget.threads, batches_for(order->width));
        Scratch measure = {0};
        lay_out(beam, &measure);
        if (measure.used > scratch_room(order->budget.scratch)) continue;
        scratch_reset(order->budget.scratch, measure.used);
        lay_out(beam, order->budget.scratch);
        return true;
    }
    return false;
}

static BitRows useful_colors(const Beam *beam, BitRows positions) {
    int words = words_for(beam->order.regions->colors);
    return (BitRows){positions.bits + positions.words, words, positions.stride};
}

static bool is_late(const Beam *beam) { return clock_ns() > beam->order.deadline; }

// The moves that may still be spent after those that are being tried.
static int moves_left(const Beam *beam) {
    return beam->order.most + 1 - beam->tree.depth - beam->tree.stride;
}

static void try_batch(ParallelTask *task) {
    const Beam *beam = task->context;
    const Layer *layers = &beam->tree.layers[beam->tree.depth];
    int first = (int)task->index * BATCH, count = math_min(beam->tree.count - first, BATCH);
    if (is_late(beam)) return;
    Batch batch = beam->batches[task->thread];
    batch_load(&batch, beam->before, layers->parents + first, count);
    for (int i = 0; i < beam->tree.stride; i++) {
        batch_play(&batch, layers[i].colors + first);
        if (is_late(beam)) return;
    }

    BitRows after = beam->after;
    after.bits = bit_row(after, first);
    batch_store(&batch, after, useful_colors(beam, after));
    Verdicts verdicts;
    batch_judge(&batch, beam->is_opening ? 0 : moves_left(beam), &verdicts);
    for (int i = 0; i < count; i++)
        beam->sieve.candidates[first + i] =
            (Candidate){verdicts.score.of_lane[i], first + i, (int)verdicts.bound.of_lane[i]};
}

// Tries the moves, and ranks the positions from which the game can still end soon enough. False if
// the time ran out.
static bool try_moves(Beam *beam) {
    int batches = batches_for(beam->tree.count);
    beam->is_opening &= beam->tree.count < OPENING_WIDTH && beam->result.full_depth == 0;
    int64_t slices = (int64_t)batches * beam->order.regions->count;
    int threads = threads_for(beam->order.budget.threads, slices, THREAD_SHARE);
    parallel_for_on(threads, batches, try_batch, beam);
    if (is_late(beam)) return false;

    int left = moves_left(beam), least = left + 1, count = 0;
    for (int i = 0; i < beam->tree.count; i++) {
        Candidate candidate = beam->sieve.candidates[i];
        least = math_min(least, candidate.bound);
        if (candidate.bound <= left) beam->sieve.candidates[count++] = candidate;
    }
    if (beam->result.full_depth == 0) beam->result.at_least = beam->order.most - left + least;

    BitRows positions = beam->after;
    beam->after = beam->before;
    beam->before = positions;
    beam->tree.depth += beam->tree.stride;
    sieve_start(&beam->sieve, positions, count);
    return true;
}

// How many batches each of the remaining layers can have, at the pace of the last few.
static double affordable_batches(Beam *beam) {
    const BeamOrder *order = &beam->order;
    int64_t now = clock_ns();
    beam->recent_ns = beam->recent_ns * 0.75 + (double)(now - beam->lap_started + 1);
    beam->recent_batches = beam->recent_batches * 0.75 + batches_for(beam->tree.count);
    beam->lap_started = now;
    // Some time is held back in case the layers stay full for longer than expected.
    int layers =
        math_max(order->full_depth - beam->tree.depth, (order->most - beam->tree.depth) / 8 + 2);
    return (double)(order->deadline - now) / layers * beam->recent_batches / beam->recent_ns;
}

// If a layer cannot have even one batch, a batch has to go through several. The stride grows slowly
// because the first layers, which wait for fresh memory, are no measure of the rest.
static int stride_for(const Beam *beam, double batches) {
    int most = math_min(beam->order.most + 1 - beam->tree.depth, 2 * beam->tree.stride);
    most = math_min(most, MOST_STRIDE);
    return batches * most <= 1 ? most : math_max((int)(1 / batches + 0.5), 1);
}

// Fills a layer from the best positions. False if it had to leave some out.
static bool branch_out(Beam *beam, int width) {
    Sieve *sieve = &beam->sieve;
    BitRows useful = useful_colors(beam, beam->before);
    for (int rank = 0; sieve_more(sieve);) {
        for (; rank < sieve->kept_count; rank++)
            if (!tree_branch(&beam->tree, useful, sieve->kept[rank], width)) return false;
        if (is_late(beam)) return false;
    }
    return true;
}

static void choose_moves(Beam *beam, int ordered_width) {
    double batches = affordable_batches(beam);
    int width = beam->order.width, stride = stride_for(beam, batches);
    if (batches < batches_for(width)) width = math_min(width, math_max((int)batches, 1) * BATCH);
    tree_extend(&beam->tree, stride, width);
    if (stride > 1)
        tree_leap(&beam->tree, useful_colors(beam, beam->before), &beam->sieve, width);
    else if (branch_out(beam, width))
        return;
    beam->result.full_depth = beam->tree.depth + stride;
    beam->result.hurried |= width < beam->order.width || stride > 1;
    beam->result.cramped |= beam->order.width < ordered_width;
}

static void tell_progress(const BeamOrder *order) {
    if (order->budget.tell_progress)
        puzzle_progress(order->budget.puzzle, (clock_ns() - order->started) / 1000000,
                        order->budget.nanoseconds / 1000000, order->remark);
}

BeamResult beam_search(BeamOrder order) {
    Beam beam = {order, .is_opening = true, .lap_started = clock_ns()};
    if (is_late(&beam)) return (BeamResult){.hurried = true};
    if (!find_memory(&beam)) return (BeamResult){.cramped = true};

    Candidate best = {.bound = 1};
    while (try_moves(&beam)) {
        if (beam.sieve.count == 0) return beam.result;
        best = beam.sieve.candidates[0];
        if (best.bound == 0) break;
        tell_progress(&order);
        choose_moves(&beam, order.width);
    }
    beam.result.hurried |= best.bound > 0;
    beam.result.opening = tree_path(&beam.tree, best.index);
    return beam.result;
}
