#include "beam.h"

#include "batch.h"
#include "tree.h"

enum {
    LEAST_WIDTH = 64,    // a narrower search would leave its batches nearly empty
    OPENING_WIDTH = 96,  // in narrower first layers the bound is slow and prunes nothing
    THREAD_SHARE = 2048, // the least work, in slices, that is worth starting a thread for
};

typedef struct {
    BeamOptions options;
    BeamResult result;
    Tree tree;
    Sieve sieve;
    Batch *batches;        // one for each thread
    BitRows before, after; // each row is a position, and then the colours that are useful in it
    bool is_opening;       // whether every layer so far has been narrow, and complete
    int64_t layer_started;
    double recent_ns, recent_batches;
} Beam;

// Divides the scratch memory among the search's arrays. A Scratch without a block only measures
// them.
static void lay_out(Beam *beam, Scratch *scratch) {
    const BeamOptions *options = &beam->options;
    int words = words_for(options->regions->count),
        row = words + words_for(options->regions->colors);
    ptrdiff_t table = (ptrdiff_t)options->width * row;
    beam->batches = scratch_new(scratch, Batch, options->budget.threads);
    for (int i = 0; i < options->budget.threads; i++) {
        Batch batch = batch_new(options->regions, options->deadline, scratch);
        if (scratch->block) beam->batches[i] = batch;
    }
    beam->before = (BitRows){scratch_new(scratch, uint64_t, table), words, row};
    beam->after = (BitRows){scratch_new(scratch, uint64_t, table), words, row};
    for (int w = 0; scratch->block && w < words; w++) beam->before.bits[w] = w == 0; // the start
    beam->sieve = sieve_new(options->width, words, options->budget.threads, scratch);
    beam->tree = tree_new(options->most + 1, options->width, options->regions->colors, scratch);
}

// Narrows the search until it fits in the scratch memory. Returns false if it never does.
static bool find_memory(Beam *beam) {
    BeamOptions *options = &beam->options;
    for (; options->width >= LEAST_WIDTH; options->width -= options->width / 8) {
        options->budget.threads = math_min(options->budget.threads, batches_for(options->width));
        Scratch measure = {0};
        lay_out(beam, &measure);
        if (measure.used > scratch_room(options->budget.scratch)) continue;
        scratch_reset(options->budget.scratch, measure.used);
        lay_out(beam, options->budget.scratch);
        return true;
    }
    return false;
}

static BitRows useful_colors(const Beam *beam, BitRows positions) {
    int words = words_for(beam->options.regions->colors);
    return (BitRows){positions.bits + positions.words, words, positions.stride};
}

static bool is_late(const Beam *beam) { return clock_ns() > beam->options.deadline; }

// The moves that may still be spent after those that are being tried.
static int moves_left(const Beam *beam) {
    return beam->options.most + 1 - beam->tree.depth - beam->tree.stride;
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
    Ratings ratings;
    batch_rate(&batch, beam->is_opening ? 0 : moves_left(beam), &ratings);
    for (int i = 0; i < count; i++)
        beam->sieve.candidates[first + i] =
            (Candidate){ratings.score.of_lane[i], first + i, (int)ratings.bound.of_lane[i]};
}

// Tries the next moves, and ranks the resulting positions from which the game can still end soon
// enough. Returns false if the time ran out.
static bool try_moves(Beam *beam) {
    int batches = batches_for(beam->tree.count);
    beam->is_opening &= beam->tree.count < OPENING_WIDTH && beam->result.full_depth == 0;
    int64_t slices = (int64_t)batches * beam->options.regions->count;
    int threads = threads_for(beam->options.budget.threads, slices, THREAD_SHARE);
    parallel_for_on(threads, batches, try_batch, beam);
    if (is_late(beam)) return false;

    int left = moves_left(beam), least = left + 1, count = 0;
    for (int i = 0; i < beam->tree.count; i++) {
        Candidate candidate = beam->sieve.candidates[i];
        least = math_min(least, candidate.bound);
        if (candidate.bound <= left) beam->sieve.candidates[count++] = candidate;
    }
    if (beam->result.full_depth == 0) beam->result.at_least = beam->options.most - left + least;

    BitRows positions = beam->after;
    beam->after = beam->before;
    beam->before = positions;
    beam->tree.depth += beam->tree.stride;
    sieve_start(&beam->sieve, positions, count);
    return true;
}

// Estimates how many batches each remaining layer can have, from the speed of the last few layers.
static double affordable_batches(Beam *beam) {
    const BeamOptions *options = &beam->options;
    int64_t now = clock_ns();
    beam->recent_ns = beam->recent_ns * 0.75 + (double)(now - beam->layer_started + 1);
    beam->recent_batches = beam->recent_batches * 0.75 + batches_for(beam->tree.count);
    beam->layer_started = now;
    // Some time is held back in case the layers stay full for longer than expected.
    int layers = math_max(options->full_depth - beam->tree.depth,
                          (options->most - beam->tree.depth) / 8 + 2);
    return (double)(options->deadline - now) / layers * beam->recent_batches / beam->recent_ns;
}

// How many layers to try at once. That is more than one if there is not even time for one batch a
// layer. The stride grows slowly, because page faults make the first layers slower than the rest.
static int stride_for(const Beam *beam, double batches) {
    int most = math_min(beam->options.most + 1 - beam->tree.depth, 2 * beam->tree.stride);
    most = math_min(most, MOST_STRIDE);
    return batches * most <= 1 ? most : math_max((int)(1 / batches + 0.5), 1);
}

// Fills a layer with the moves from the best positions. Returns false if it had to leave some out.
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

static void choose_moves(Beam *beam, int wanted_width) {
    double batches = affordable_batches(beam);
    int width = beam->options.width, stride = stride_for(beam, batches);
    if (batches < batches_for(width)) width = math_min(width, math_max((int)batches, 1) * BATCH);
    tree_extend(&beam->tree, stride, width);
    if (stride > 1)
        tree_fill_layers(&beam->tree, useful_colors(beam, beam->before), &beam->sieve, width);
    else if (branch_out(beam, width))
        return;
    beam->result.full_depth = beam->tree.depth + stride;
    beam->result.out_of_time |= width < beam->options.width || stride > 1;
    beam->result.out_of_memory |= beam->options.width < wanted_width;
}

static void report_progress(const BeamOptions *options) {
    if (options->budget.report_progress)
        puzzle_progress(options->budget.puzzle, (clock_ns() - options->started) / 1000000,
                        options->budget.nanoseconds / 1000000, options->remark);
}

BeamResult beam_search(BeamOptions options) {
    Beam beam = {options, .is_opening = true, .layer_started = clock_ns()};
    if (is_late(&beam)) return (BeamResult){.out_of_time = true};
    if (!find_memory(&beam)) return (BeamResult){.out_of_memory = true};

    Candidate best = {.bound = 1};
    while (try_moves(&beam)) {
        if (beam.sieve.count == 0) return beam.result;
        best = beam.sieve.candidates[0];
        if (best.bound == 0) break;
        report_progress(&options);
        choose_moves(&beam, options.width);
    }
    beam.result.out_of_time |= best.bound > 0;
    beam.result.opening = tree_path(&beam.tree, best.index);
    return beam.result;
}
