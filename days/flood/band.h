// The band is the part of the graph where a move can change some position of a batch: the regions
// that are untouched in some lane, and that are touched or next to a touched region in some lane. A
// star is settled once every lane has touched it, and then leaves the band. Which regions join or
// leave next cannot be predicted, so this code avoids branches.
#pragma once

#include "regions.h"
#include "scratch.h"
#include "slices.h"

typedef struct {
    const Regions *regions;
    int *stars, size;
    int settled;         // how many stars have left the band
    int first_unsettled; // the first region that has not left
    bool *has_joined;    // for each region
    bool *is_reached;    // for each star: whether any lane has touched it
    int *newly_reached;  // stars
    int *joining;        // regions
} Band;

// Few regions have more stars than this.
enum { USUAL_STARS = 3 };

static inline Band band_new(const Regions *regions, Scratch *scratch) {
    Band band = {regions};
    band.stars = scratch_new(scratch, int, regions->stars + USUAL_STARS);
    band.has_joined = scratch_new(scratch, bool, regions->count);
    band.is_reached = scratch_new(scratch, bool, regions->stars);
    band.newly_reached = scratch_new(scratch, int, regions->stars);
    band.joining = scratch_new(scratch, int, regions->count + 1);
    return band;
}

// Drops the settled stars from index `first` on. Also lists the stars that have been touched for
// the first time, and returns how many there are.
static inline int band_prune(Band *band, const Lanes *touched, int first) {
    const int *center = band->regions->center;
    int *stars = band->stars, *newly_reached = band->newly_reached;
    int size = band->size, kept = first, reached = 0;
    bool *is_reached = band->is_reached;
    for (; first < size; first += 64) {
        uint64_t unsettled = 0, fresh = 0;
        for (int i = math_min(first + 64, size); i-- > first;) {
            Lanes lanes = touched[center[stars[i]]];
            unsettled = 2 * unsettled + lanes_any(~lanes);
            fresh = 2 * fresh + (lanes_any(lanes) != is_reached[stars[i]]);
        }
        for (; fresh; fresh &= fresh - 1) {
            int star = newly_reached[reached++] = stars[first + __builtin_ctzll(fresh)];
            is_reached[star] = true;
        }
        for (; unsettled; unsettled &= unsettled - 1)
            stars[kept++] = stars[first + __builtin_ctzll(unsettled)];
    }
    band->settled += size - kept;
    band->size = kept;
    return reached;
}

// Lists the neighbours of the newly reached stars that have not joined yet, and returns their
// number.
static inline int band_list_joining(Band *band, int reached) {
    const Regions regions = *band->regions;
    int *joining = band->joining, count = 0;
    bool *has_joined = band->has_joined;
    for (int i = 0; i < reached; i++) {
        const int *rays = star_rays(&regions, band->newly_reached[i]);
        LANES_UNROLL
        for (int ray = 0; ray < STAR_RAYS; ray++) {
            int region = joining[count] = rays[ray];
            count += !has_joined[region];
            has_joined[region] = true;
        }
    }
    return count;
}

// Appends the stars of the joining regions. To avoid a branch it always writes USUAL_STARS of them,
// and then keeps only as many as the region has.
static inline void band_add_joining(Band *band, int count) {
    int *end = band->stars + band->size;
    for (int i = 0; i < count; i++) {
        int first = star_first(band->regions, band->joining[i]);
        int stars = star_first(band->regions, band->joining[i] + 1) - first;
        LANES_UNROLL
        for (int n = 0; n < USUAL_STARS; n++) end[n] = first + n;
        for (int n = USUAL_STARS; n < stars; n++) end[n] = first + n;
        end += stars;
    }
    band->size = (int)(end - band->stars);
}

// Brings the band up to date, however many moves have been played since the last call.
static inline void band_update(Band *band, const Lanes *touched) {
    for (int first = 0, reached; (reached = band_prune(band, touched, first)) > 0;) {
        first = band->size;
        band_add_joining(band, band_list_joining(band, reached));
    }
    while (band->first_unsettled < band->regions->count &&
           !lanes_any(~touched[band->first_unsettled]))
        band->first_unsettled++;
}

// Finds the band of newly loaded positions. The touched regions are connected, so it is enough to
// update a band that holds only the start.
static inline void band_find(Band *band, const Lanes *touched) {
    memset(band->has_joined, 0, (size_t)band->regions->count);
    memset(band->is_reached, 0, (size_t)band->regions->stars);
    band->size = band->settled = band->first_unsettled = band->joining[0] = 0;
    band->has_joined[0] = true;
    band_add_joining(band, 1);
    band_update(band, touched);
}
