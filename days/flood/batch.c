#include "batch.h"

Batch batch_new(const Regions *regions, int64_t deadline, Scratch *scratch) {
    Batch batch = {regions, deadline};
    batch.touched = scratch_new(scratch, LaneWords, words_for(regions->count));
    batch.marked = scratch_new(scratch, LaneWords, words_for(regions->colors));
    batch.finished = scratch_new(scratch, Lanes, regions->colors);
    batch.spread = scratch_new(scratch, Lanes, regions->stars);
    batch.band = band_new(regions, scratch);
    batch.pending = scratch_new(scratch, int, regions->colors + 1);
    batch.is_pending = scratch_new(scratch, bool, regions->colors);
    return batch;
}

static void add_pending(Batch *batch, int color) {
    batch->pending[batch->pending_end] = color;
    batch->pending_end += !batch->is_pending[color];
    if (batch->pending_end > batch->regions->colors) batch->pending_end = 0;
    batch->is_pending[color] = true;
}

// The lanes that can finish a colour now. Its farthest regions are tested first, because they
// usually rule out every lane.
static Lanes finishable(const Batch *batch, int color) {
    const Lanes *touched = (Lanes *)batch->touched;
    Lanes lanes = ~batch->finished[color];
    int seen = 0;
    lists_each(region, batch->regions->members, color) {
        if (*region < batch->band.first_unsettled || (seen++ % 4 == 0 && !lanes_any(lanes))) break;
        lanes &= touched[*region];
    }
    return lanes;
}

static void finish_colors(Batch *batch) {
    const Regions *regions = batch->regions;
    Lanes *touched = (Lanes *)batch->touched;
    for (int turn = 1; batch->first_pending != batch->pending_end; turn++) {
        if (turn % 4096 == 0 && clock_ns() > batch->deadline) return;
        int color = batch->pending[batch->first_pending];
        batch->first_pending =
            batch->first_pending == regions->colors ? 0 : batch->first_pending + 1;
        batch->is_pending[color] = false;
        Lanes lanes = finishable(batch, color);
        if (!lanes_any(lanes)) continue;
        batch->finished[color] |= lanes;
        int first_unsettled = batch->band.first_unsettled;
        lists_each(region, regions->adjacent, color) {
            if (*region < first_unsettled) break;
            touched[*region] |= lanes;
        }
        lists_each(next, regions->adjacent_colors, color) add_pending(batch, *next);
    }
}

// Applies the changes in `spread`, makes the finishing moves, and updates the band.
static void end_move(Batch *batch) {
    const Regions *regions = batch->regions;
    Lanes *touched = (Lanes *)batch->touched;
    const Lanes *spread = batch->spread;
    const int *stars = batch->band.stars, *center = regions->center;
    int size = batch->band.size;
    for (int i = 0; i < size; i++) touched[center[stars[i]]] |= spread[i];
    if (size < regions->colors)
        for (int i = 0; i < size; i++) add_pending(batch, regions->color[center[stars[i]]]);
    else
        for (int color = 0; color < regions->colors; color++) add_pending(batch, color);
    finish_colors(batch);
    band_update(&batch->band, touched);
}

void batch_load(Batch *batch, BitRows positions, const int *indexes, int count) {
    const Regions *regions = batch->regions;
    slices_from_rows(batch->touched, positions, indexes, count);
    memset(batch->finished, 0, (size_t)regions->colors * sizeof(Lanes));
    memset(batch->is_pending, 0, (size_t)regions->colors);
    batch->count = count;
    batch->first_pending = batch->pending_end = 0;
    band_find(&batch->band, (Lanes *)batch->touched);
}

static Lanes *clear_marks(Batch *batch) {
    return memset(batch->marked, 0, (size_t)words_for(batch->regions->colors) * sizeof(LaneWords));
}

void batch_play(Batch *batch, const int *colors) {
    const Regions regions = *batch->regions;
    const Lanes *touched = (Lanes *)batch->touched;
    const int *stars = batch->band.stars;
    Lanes *played = clear_marks(batch), *spread = batch->spread;
    played[colors[0]] = ~slice_before(batch->count); // spare lanes repeat the first
    for (int lane = 0; lane < batch->count; lane++) slice_set(&played[colors[lane]], lane);
    for (int i = 0, size = batch->band.size; i < size; i++) {
        const int *rays = star_rays(&regions, stars[i]);
        Lanes lanes = NO_LANES;
        LANES_UNROLL
        for (int ray = 0; ray < STAR_RAYS; ray++)
            lanes |= touched[rays[ray]] & played[regions.color[rays[ray]]];
        spread[i] = lanes;
    }
    end_move(batch);
}

void batch_play_all(Batch *batch) {
    const Regions regions = *batch->regions;
    const Lanes *touched = (Lanes *)batch->touched;
    const int *stars = batch->band.stars;
    Lanes *spread = batch->spread;
    for (int i = 0, size = batch->band.size; i < size; i++) {
        const int *rays = star_rays(&regions, stars[i]);
        Lanes lanes = NO_LANES;
        LANES_UNROLL
        for (int ray = 0; ray < STAR_RAYS; ray++) lanes |= touched[rays[ray]];
        spread[i] = lanes;
    }
    end_move(batch);
}

void batch_store(Batch *batch, BitRows positions, BitRows useful_colors) {
    const Regions regions = *batch->regions;
    const Lanes *touched = (Lanes *)batch->touched;
    Lanes *useful = clear_marks(batch);
    for (int i = 0; i < batch->band.size; i++) {
        const int *rays = star_rays(&regions, batch->band.stars[i]);
        Lanes untouched = ~touched[regions.center[batch->band.stars[i]]];
        LANES_UNROLL
        for (int ray = 0; ray < STAR_RAYS; ray++)
            useful[regions.color[rays[ray]]] |= touched[rays[ray]] & untouched;
    }
    slices_to_rows(positions, batch->touched, batch->count);
    slices_to_rows(useful_colors, batch->marked, batch->count);
}
