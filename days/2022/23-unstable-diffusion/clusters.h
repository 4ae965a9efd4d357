// Keeps a window on each cluster of elves that are awake, so that no time is spent on the ground
// between clusters. Windows never overlap: two that would are merged, and one that has become
// mostly quiet is shrunk or split.
#pragma once

#include "awake.h"

// A window with fewer cells than this is never split. A larger one is searched for clusters in
// pieces that are one strip wide and this many rows high.
enum { SPLIT_CELLS = 256 * 256, PIECE_ROWS = 32 };

// Moving a window takes a look at every other one, so splitting stops at this number.
enum { MOST_WINDOWS = 2048 };

// Elves that need a window, and the frame that it would have.
typedef struct {
    Box awake;
    Frame frame;
} Cluster;

typedef Vec(Cluster) ClusterList;

typedef struct {
    Ground ground;              // out of date where a window is open
    Vec(Window) open, closed;   // the closed ones are kept for their memory
    ClusterList waiting, parts; // scratch space for clusters_follow()
} Clusters;

// Adds a box of awake elves to a list, merging it with the clusters whose frames its own overlaps.
static inline void cluster_add(ClusterList *list, Box awake) {
    if (!awake.any) return;
    Frame frame = awake_frame(awake);
    for (ptrdiff_t i = list->len - 1; i >= 0; i--) {
        if (!frames_overlap(frame, list->items[i].frame)) continue;
        add_box(&awake, vec_remove(list, i).awake);
        frame = awake_frame(awake);
        i = list->len; // the larger frame may overlap one that has been passed
    }
    vec_push(list, (Cluster){awake, frame});
}

// Fills `parts` with a window's clusters, and says whether separate windows on them would save at
// least half of its work. There may be `most` of them.
static inline bool cluster_split(const Window *window, ClusterList *parts, ptrdiff_t most) {
    Frame frame = window->frame;
    if ((int64_t)frame_size(frame).x * frame_size(frame).y < SPLIT_CELLS) return false;
    parts->len = 0;
    for (int strip = 0; strip < frame.strips; strip++)
        for (int from = 0; from < frame.rows; from += PIECE_ROWS) {
            Box boxes[LANE_COUNT];
            awake_in_bands(window, strip, from, math_min(from + PIECE_ROWS, frame.rows), boxes);
            for (int lane = 0; lane < LANE_COUNT; lane++) cluster_add(parts, boxes[lane]);
            if (parts->len > most) return false;
        }
    int64_t work = 0;
    vec_each(part, parts) work += frame_work(part->frame);
    return 2 * work <= frame_work(frame);
}

// Opens a window in the smallest memory that has room for it, or else in memory that grows.
static inline void clusters_open(Clusters *clusters, Frame frame) {
    Window *best = NULL, window = {0};
    vec_each(closed, &clusters->closed) {
        bool fits = closed->memory.len >= window_size(frame);
        bool best_fits = best && best->memory.len >= window_size(frame);
        if (!best || (best_fits ? fits && closed->memory.len < best->memory.len
                                : closed->memory.len > best->memory.len))
            best = closed;
    }
    if (best) window = vec_remove(&clusters->closed, best - clusters->closed.items);
    window_open(&window, &clusters->ground, frame);
    vec_push(&clusters->open, window);
}

// The last window takes the place of the one that is closed.
static inline void clusters_close(Clusters *clusters, ptrdiff_t index) {
    Window *window = &vec_at(&clusters->open, index);
    window_save(window, &clusters->ground);
    vec_push(&clusters->closed, *window);
    *window = vec_last(&clusters->open);
    clusters->open.len--;
}

// Closes a window if its rim has changed or, with `review`, if smaller ones would save work. The
// elves that it leaves awake are added to `waiting`.
static inline void clusters_check(Clusters *clusters, ptrdiff_t index, bool review) {
    const Window *window = &vec_at(&clusters->open, index);
    if (!review && !window->rim_changed) return;
    ptrdiff_t room = MOST_WINDOWS - clusters->open.len - clusters->waiting.len;
    if (review && cluster_split(window, &clusters->parts, room)) {
        vec_each(part, &clusters->parts) cluster_add(&clusters->waiting, part->awake);
    } else {
        Box awake = awake_bounds(window);
        bool saves_an_eighth = frame_work(awake_frame(awake)) <= frame_work(window->frame) / 8 * 7;
        if (awake.any && !window->rim_changed && !saves_an_eighth) return;
        cluster_add(&clusters->waiting, awake);
    }
    clusters_close(clusters, index);
}

// Closes the windows that are in the way of a waiting cluster, and lets their elves wait too.
static inline void clusters_make_room(Clusters *clusters) {
    ClusterList *waiting = &clusters->waiting;
    for (bool merged = waiting->len > 0; merged;) {
        merged = false;
        for (ptrdiff_t i = clusters->open.len - 1; i >= 0; i--) {
            const Window *window = &clusters->open.items[i];
            const Cluster *other = waiting->items, *end = other + waiting->len;
            while (other < end && !frames_overlap(other->frame, window->frame)) other++;
            if (other == end) continue;
            cluster_add(waiting, awake_bounds(window));
            clusters_close(clusters, i);
            merged = true;
        }
    }
}

// Moves the windows to where the next round needs them. Every window must have played the same
// rounds, and at least one since it was opened.
static inline void clusters_follow(Clusters *clusters, bool review) {
    clusters->waiting.len = 0;
    for (ptrdiff_t i = clusters->open.len - 1; i >= 0; i--) clusters_check(clusters, i, review);
    clusters_make_room(clusters);
    vec_each(cluster, &clusters->waiting) clusters_open(clusters, cluster->frame);
}

// Starts with one window on all the elves of a scan.
static inline Clusters clusters_from(Grid scan) {
    Clusters clusters = {ground_from(scan)};
    clusters_open(&clusters, awake_frame(ground_bounds(&clusters.ground)));
    return clusters;
}

// The ground with every elf where it is now.
static inline const Ground *clusters_ground(Clusters *clusters) {
    vec_each(window, &clusters->open) window_save(window, &clusters->ground);
    return &clusters->ground;
}
