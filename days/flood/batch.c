#include "batch.h"

enum { BEYOND_BAND, IN_BAND, NEIGHBORS_IN_BAND };

Batch batch_new(const Regions *regions, int64_t deadline, Scratch *scratch) {
    Batch batch = {regions, deadline};
    batch.touched = scratch_new(scratch, LaneWords, words_for(regions->count));
    batch.marked = scratch_new(scratch, LaneWords, words_for(regions->colors));
    batch.finished = scratch_new(scratch, Lanes, regions->colors);
    batch.spread = scratch_new(scratch, Lanes, regions->count);
    batch.band = scratch_new(scratch, int, regions->count);
    batch.stage = scratch_new(scratch, uint8_t, regions->count);
    batch.suspects = scratch_new(scratch, int, regions->colors + 1);
    batch.is_suspect = scratch_new(scratch, bool, regions->colors);
    return batch;
}

// Takes in the neighbours of newly touched regions, and drops the settled ones.
static void update_band(Batch *batch) {
    const Lanes *touched = (Lanes *)batch->touched;
    Lists neighbors = batch->regions->neighbors;
    int *band = batch->band, size = batch->band_size, kept = 0;
    uint8_t *stage = batch->stage;
    for (int i = 0; i < size; i++) {
        int region = band[i];
        Lanes lanes = touched[region];
        if (stage[region] == IN_BAND && lanes_any(lanes)) {
            stage[region] = NEIGHBORS_IN_BAND;
            lists_each(next, neighbors, region) {
                if (stage[*next] != BEYOND_BAND) continue;
                stage[*next] = IN_BAND;
                band[size++] = *next;
            }
        }
        if (lanes_any(~lanes)) band[kept++] = region;
    }
    batch->settled += size - kept;
    batch->band_size = kept;
    while (batch->first_unsettled < batch->regions->count &&
           !lanes_any(~touched[batch->first_unsettled]))
        batch->first_unsettled++;
}

static void suspect(Batch *batch, int color) {
    batch->suspects[batch->suspects_end] = color;
    batch->suspects_end += !batch->is_suspect[color];
    if (batch->suspects_end > batch->regions->colors) batch->suspects_end = 0;
    batch->is_suspect[color] = true;
}

// The lanes that can finish a colour now. The farthest regions come first and mostly rule it out.
static Lanes finishable(const Batch *batch, int color) {
    const Lanes *touched = (Lanes *)batch->touched;
    Lanes lanes = ~batch->finished[color];
    int seen = 0;
    lists_each(region, batch->regions->members, color) {
        if (*region < batch->first_unsettled || (seen++ % 4 == 0 && !lanes_any(lanes))) break;
        lanes &= touched[*region];
    }
    return lanes;
}

static void finish_colors(Batch *batch) {
    const Regions *regions = batch->regions;
    Lanes *touched = (Lanes *)batch->touched;
    for (int turn = 1; batch->first_suspect != batch->suspects_end; turn++) {
        if (turn % 4096 == 0 && clock_ns() > batch->deadline) return;
        int color = batch->suspects[batch->first_suspect];
        batch->first_suspect =
            batch->first_suspect == regions->colors ? 0 : batch->first_suspect + 1;
        batch->is_suspect[color] = false;
        Lanes lanes = finishable(batch, color);
        if (!lanes_any(lanes)) continue;
        batch->finished[color] |= lanes;
        int first_unsettled = batch->first_unsettled;
        lists_each(region, regions->rims, color) {
            if (*region < first_unsettled) break;
            touched[*region] |= lanes;
        }
        lists_each(next, regions->rim_colors, color) suspect(batch, *next);
    }
}

// Ends a move whose effect on the band is in `spread`.
static void conclude_move(Batch *batch) {
    const Regions *regions = batch->regions;
    Lanes *touched = (Lanes *)batch->touched;
    const Lanes *spread = batch->spread;
    const int *band = batch->band;
    int size = batch->band_size;
    for (int i = 0; i < size; i++) touched[band[i]] = spread[i];
    if (size < regions->colors)
        for (int i = 0; i < size; i++) suspect(batch, regions->color[band[i]]);
    else
        for (int color = 0; color < regions->colors; color++) suspect(batch, color);
    finish_colors(batch);
    update_band(batch);
}

void batch_load(Batch *batch, BitRows positions, const int *indexes, int count) {
    const Regions *regions = batch->regions;
    slices_from_rows(batch->touched, positions, indexes, count);
    memset(batch->finished, 0, (size_t)regions->colors * sizeof(Lanes));
    memset(batch->is_suspect, 0, (size_t)regions->colors);
    memset(batch->stage, BEYOND_BAND, (size_t)regions->count);
    batch->count = count;
    batch->settled = batch->first_unsettled = batch->first_suspect = batch->suspects_end = 0;
    // The touched regions are connected, so the band can find its place from the start.
    batch->band[0] = 0;
    batch->band_size = 1;
    batch->stage[0] = IN_BAND;
    update_band(batch);
}

static Lanes *clear_marks(Batch *batch) {
    return memset(batch->marked, 0, (size_t)words_for(batch->regions->colors) * sizeof(LaneWords));
}

void batch_play(Batch *batch, const int *colors) {
    const Regions *regions = batch->regions;
    const Lanes *touched = (Lanes *)batch->touched;
    Lanes *played = clear_marks(batch);
    for (int lane = 0; lane < BATCH; lane++)
        slice_set(&played[colors[lane < batch->count ? lane : 0]], lane);
    for (int i = 0; i < batch->band_size; i++) {
        Lanes lanes = touched[batch->band[i]];
        lists_each(next, regions->neighbors, batch->band[i]) {
            lanes |= touched[*next] & played[regions->color[*next]];
        }
        batch->spread[i] = lanes;
    }
    conclude_move(batch);
}

void batch_play_all(Batch *batch) {
    const Lanes *touched = (Lanes *)batch->touched;
    Lanes *spread = batch->spread;
    Lists neighbors = batch->regions->neighbors;
    const int *band = batch->band;
    for (int i = 0, size = batch->band_size; i < size; i++) {
        Lanes lanes = touched[band[i]];
        const int *next = neighbors.items + neighbors.starts[band[i]];
        const int *end = neighbors.items + neighbors.starts[band[i] + 1];
        do {
            LANES_UNROLL
            for (int n = 0; n < NEIGHBOR_GROUP; n++) lanes |= touched[*next++];
        } while (next < end);
        spread[i] = lanes;
    }
    conclude_move(batch);
}

void batch_store(Batch *batch, BitRows positions, BitRows useful_colors) {
    const Regions *regions = batch->regions;
    const Lanes *touched = (Lanes *)batch->touched;
    Lanes *useful = clear_marks(batch);
    for (int i = 0; i < batch->band_size; i++) {
        Lanes untouched = ~touched[batch->band[i]];
        lists_each(next, regions->neighbors, batch->band[i]) {
            useful[regions->color[*next]] |= touched[*next] & untouched;
        }
    }
    slices_to_rows(positions, batch->touched, batch->count);
    slices_to_rows(useful_colors, batch->marked, batch->count);
}
