// The part of a board where anything can happen to a batch: the regions that some lane has not
// touched, and that are touched or next to a touched one in some lane. It moves over the board like
// a wave, and which region joins or leaves next cannot be predicted, so this code avoids branches.
#pragma once

#include "regions.h"
#include "scratch.h"
#include "slices.h"

typedef struct {
    const Regions *regions;
    int *stars, size;
    int settled;         // how many stars have left, being touched in every lane
    int first_unsettled; // the nearest region that has not left
    bool *has_joined;    // for each region
    bool *is_lit;        // for each star: touched in some lane
    int *newly_lit;      // stars
    int *joining;        // regions
} Band;

// Few regions have more.
enum { USUAL_STARS = 3 };

static inline Band band_new(const Regions *regions, Scratch *scratch) {
    Band band = {regions};
    band.stars = scratch_new(scratch, int, regions->stars + USUAL_STARS);
    band.has_joined = scratch_new(scratch, bool, regions->count);
    band.is_lit = scratch_new(scratch, bool, regions->stars);
    band.newly_lit = scratch_new(scratch, int, regions->stars);
    band.joining = scratch_new(scratch, int, regions->count + 1);
    return band;
}

// Drops the settled stars from `first` on. Lists those that are newly lit, and returns how many.
static inline int band_review(Band *band, const Lanes *touched, int first) {
    const int *center = band->regions->center;
    int *stars = band->stars, *newly_lit = band->newly_lit;
    int size = band->size, kept = first, lit = 0;
    bool *is_lit = band->is_lit;
    for (; first < size; first += 64) {
        uint64_t unsettled = 0, fresh = 0;
        for (int i = math_min(first + 64, size); i-- > first;) {
            Lanes lanes = touched[center[stars[i]]];
            unsettled = 2 * unsettled + lanes_any(~lanes);
            fresh = 2 * fresh + (lanes_any(lanes) != is_lit[stars[i]]);
        }
        for (; fresh; fresh &= fresh - 1) {
            int star = newly_lit[lit++] = stars[first + __builtin_ctzll(fresh)];
            is_lit[star] = true;
        }
        for (; unsettled; unsettled &= unsettled - 1)
            stars[kept++] = stars[first + __builtin_ctzll(unsettled)];
    }
    band->settled += size - kept;
    band->size = kept;
    return lit;
}

// Lists the regions around the newly lit stars that have yet to join, and returns how many.
static inline int band_invite(Band *band, int lit) {
    const Regions regions = *band->regions;
    int *joining = band->joining, count = 0;
    bool *has_joined = band->has_joined;
    for (int i = 0; i < lit; i++) {
        const int *rays = star_rays(&regions, band->newly_lit[i]);
        LANES_UNROLL
        for (int ray = 0; ray < STAR_RAYS; ray++) {
            int region = joining[count] = rays[ray];
            count += !has_joined[region];
            has_joined[region] = true;
        }
    }
    return count;
}

// Writes USUAL_STARS for each joining region, and keeps as many as it has.
static inline void band_admit(Band *band, int count) {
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

// Follows the lanes, however far they have gone since the last time.
static inline void band_update(Band *band, const Lanes *touched) {
    for (int first = 0, lit; (lit = band_review(band, touched, first)) > 0;) {
        first = band->size;
        band_admit(band, band_invite(band, lit));
    }
    while (band->first_unsettled < band->regions->count &&
           !lanes_any(~touched[band->first_unsettled]))
        band->first_unsettled++;
}

// The touched regions are connected, so the band can find its place from the start.
static inline void band_find(Band *band, const Lanes *touched) {
    memset(band->has_joined, 0, (size_t)band->regions->count);
    memset(band->is_lit, 0, (size_t)band->regions->stars);
    band->size = band->settled = band->first_unsettled = band->joining[0] = 0;
    band->has_joined[0] = true;
    band_admit(band, 1);
    band_update(band, touched);
}
