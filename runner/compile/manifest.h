// A manifest lists what a file in the cache, the output of a compiler or a linker, was made from.
// It is stored beside that output, which is used only while everything in it is unchanged.
#pragma once

#include <aoc/map.h>

#include "base/file.h"
#include "base/words.h"
#include "model/warning.h"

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
typedef struct {
    Map(Str, Evidence) files; // from paths to the evidence that they are unchanged
    Warnings warnings;        // the compiler's, so that every run shows them
} Manifest;

// Adds a file, which may be missing, as it is now. If it changed after `started`, the manifest is
// stale at once. Here and below, `started` is machine_time_ns() from before the compiler started.
void manifest_add_file(Manifest *manifest, const char *path, int64_t started);

// Adds a folder, or a file that is only ever replaced whole, by its stamp alone.
void manifest_add_stamp(Manifest *manifest, const char *path);

void manifest_add_headers(Manifest *manifest, const char *folder);

// Makes the manifest stale for good, for an output whose sources cannot all be known.
void manifest_spoil(Manifest *manifest, const char *path);

// Adds the files and the warnings of `more`, or only its files.
void manifest_merge(Manifest *manifest, const Manifest *more);
void manifest_merge_files(Manifest *manifest, const Manifest *more);

Words manifest_files(const Manifest *manifest);

// Whether `output` is there and nothing that it was made from has changed. If so, the first adds
// its manifest to `manifest`, unless that is NULL, and the second gives only its warnings.
bool manifest_is_fresh(const char *output, Manifest *manifest);
bool manifest_fresh_warnings(const char *output, Warnings *warnings);

// The manifest that is stored beside an output, fresh or not.
Manifest manifest_read(const char *output);

// Moves a new output into place from `temporary`, with its manifest.
bool manifest_publish(const char *temporary, const char *output, const Manifest *manifest,
                      Error *error);
