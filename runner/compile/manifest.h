// What a file in the cache was made from, kept beside it, so that it is never used when stale.
#pragma once

#include <aoc/map.h>

#include "base/file.h"
#include "base/words.h"

typedef enum {
    EVIDENCE_STAMP,   // the file's times, size and inode
    EVIDENCE_CONTENT, // its content too, as it was saved so lately that its times may not move
    EVIDENCE_HEADERS, // the names of a folder's headers, since a new one can hide another
} EvidenceKind;

typedef struct {
    int64_t kind;
    FileStamp stamp;
    uint64_t hash;
} Evidence;

// Empty when zeroed.
typedef Map(Str, Evidence) Manifest;

// Notes a file as it is now. One that changed after `started` makes the manifest stale. Here and
// below, that is machine_time_ns() from before the compiler started.
void manifest_add_file(Manifest *manifest, const char *path, int64_t started);
void manifest_add_headers(Manifest *manifest, const char *folder);

// Adds the files in a compiler's -MD output, whose relative paths start from `folder`.
void manifest_add_depfile(Manifest *manifest, Str depfile, const char *folder, int64_t started);

// For each noted file under one of `folders`, notes where the others lack a file of that name.
void manifest_add_rivals(Manifest *manifest, Words folders, int64_t started);

void manifest_merge(Manifest *manifest, const Manifest *more);

// Whether `product` is there and nothing that it was made from has changed. If so, and `manifest`
// is not NULL, those things are added to it.
bool manifest_is_fresh(const char *product, Manifest *manifest);

// The files that a fresh product was made from.
Words manifest_files(const char *product);

// Moves a new product into place from `temporary`, with its manifest.
bool manifest_publish(const char *temporary, const char *product, const Manifest *manifest,
                      Error *error);
