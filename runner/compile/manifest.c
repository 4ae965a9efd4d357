// On disk a manifest is a Header, and then an Evidence and a NUL-terminated path for each entry.
#include "compile/manifest.h"

#include <aoc/strbuf.h>
#include <stdio.h>
#include <unistd.h>

#include "base/cleanup.h"
#include "base/folder.h"
#include "base/hash.h"
#include "base/machine.h"
#include "base/path.h"
#include "base/text.h"

typedef struct {
    FileStamp product;
    int64_t length; // of the entries, so that a file which was cut short is not believed
} Header;

// The coarsest file systems count time in steps of two seconds.
static const int64_t TICK_NS = 2000000000;

static uint64_t hash_header_names(const char *folder) {
    uint64_t hash = 0;
    Words paths = folder_list(folder, "");
    vec_each(path, &paths) {
        if (str_ends(*path, ".h") || str_ends(*path, ".hpp")) hash += hash_bytes(str_of(*path));
    }
    return hash;
}

static Evidence evidence_of(const char *path, int64_t kind) {
    if (kind == EVIDENCE_NOTE) return (Evidence){kind};
    if (kind == EVIDENCE_HEADERS) return (Evidence){kind, .hash = hash_header_names(path)};
    Evidence evidence = {kind, file_stamp(path)};
    Str bytes;
    if (kind == EVIDENCE_CONTENT && file_read(path, &bytes, &(Error){0}))
        evidence.hash = hash_bytes(bytes);
    return evidence;
}

static void add(Manifest *manifest, const char *path, EvidenceKind kind) {
    map_put(manifest, str_of(path), evidence_of(path, kind));
}

void manifest_spoil(Manifest *manifest, const char *path) {
    map_at(manifest, str_of(path)).stamp.size = -1; // no file has this size
}

// A file is added before a tool reads it and again afterwards, or by two objects. If it differs
// between the two, nobody knows which version was read.
static void add_again(Manifest *manifest, Str path, Evidence evidence) {
    const Evidence *known = map_find(manifest, path);
    if (known && memcmp(&known->stamp, &evidence.stamp, sizeof(FileStamp)) != 0)
        evidence.stamp.size = -1;
    map_put(manifest, path, evidence);
}

void manifest_add_file(Manifest *manifest, const char *path, int64_t started) {
    int64_t changed = file_stamp(path).changed_ns;
    bool recent = changed > started - TICK_NS && changed < machine_time_ns() + TICK_NS;
    Evidence evidence = evidence_of(path, recent ? EVIDENCE_CONTENT : EVIDENCE_STAMP);
    add_again(manifest, str_of(path), evidence);
    if (recent && evidence.stamp.changed_ns >= started) manifest_spoil(manifest, path);
}

void manifest_add_stamp(Manifest *manifest, const char *path) {
    add(manifest, path, EVIDENCE_STAMP);
}

// The key differs from the folder's own path, which may have a stamp as well.
void manifest_add_headers(Manifest *manifest, const char *folder) {
    add(manifest, text_format("%s/.", folder), EVIDENCE_HEADERS);
}

void manifest_add_note(Manifest *manifest, const char *note) { add(manifest, note, EVIDENCE_NOTE); }

void manifest_merge(Manifest *manifest, const Manifest *more) {
    map_each(entry, more) add_again(manifest, entry->key, entry->value);
}

void manifest_merge_files(Manifest *manifest, const Manifest *more) {
    map_each(entry, more) {
        if (entry->value.kind != EVIDENCE_NOTE) add_again(manifest, entry->key, entry->value);
    }
}

static Words keys_of(const Manifest *manifest, EvidenceKind first, EvidenceKind last) {
    Words keys = {0};
    map_each(entry, manifest) {
        if (entry->value.kind >= first && entry->value.kind <= last)
            vec_push(&keys, str_cstr(entry->key));
    }
    return keys;
}

Words manifest_files(const Manifest *manifest) {
    return keys_of(manifest, EVIDENCE_STAMP, EVIDENCE_CONTENT);
}

Words manifest_notes(const Manifest *manifest) {
    return keys_of(manifest, EVIDENCE_NOTE, EVIDENCE_NOTE);
}

static const char *path_of(const char *product) { return text_format("%s.made", product); }

// Fails unless the manifest is whole, and was written for the product that is there now.
static bool read_entries(const char *product, Str *entries) {
    Header header;
    if (!file_read(path_of(product), entries, &(Error){0}) ||
        entries->len < (ptrdiff_t)sizeof header)
        return false;
    header = (Header){file_stamp(product), entries->len - (ptrdiff_t)sizeof header};
    return str_skip(entries, ((Str){(char *)&header, sizeof header}));
}

static bool take_entry(Str *entries, Str *path, Evidence *evidence) {
    if (entries->len <= (ptrdiff_t)sizeof *evidence) return false;
    memcpy(evidence, entries->data, sizeof *evidence);
    *path = str_of(entries->data + sizeof *evidence);
    *entries = str_slice(*entries, (ptrdiff_t)sizeof *evidence + path->len + 1, entries->len);
    return true;
}

static bool check(const char *product, Manifest *manifest, Words *notes) {
    Str entries, path;
    if (!read_entries(product, &entries)) return false;
    for (Evidence then; take_entry(&entries, &path, &then);) {
        Evidence now = evidence_of(path.data, then.kind);
        if (memcmp(&then, &now, sizeof then) != 0) return false;
        if (manifest) map_put(manifest, path, then);
        if (notes && then.kind == EVIDENCE_NOTE) vec_push(notes, path.data);
    }
    return entries.len == 0;
}

bool manifest_is_fresh(const char *product, Manifest *manifest) {
    Manifest found = {0};
    if (!check(product, manifest ? &found : NULL, NULL)) return false;
    if (manifest) manifest_merge(manifest, &found);
    return true;
}

bool manifest_fresh_notes(const char *product, Words *notes) {
    Words found = {0};
    if (!check(product, NULL, &found)) return false;
    words_extend(notes, found);
    return true;
}

Manifest manifest_read(const char *product) {
    Manifest manifest = {0};
    Str entries, path;
    if (!read_entries(product, &entries)) return manifest;
    for (Evidence then; take_entry(&entries, &path, &then);) map_put(&manifest, path, then);
    return manifest;
}

// Unlike file_write(), this does not wait for the disk: a manifest that is lost costs only a build.
static bool write_quickly(const char *temporary, const char *path, Str bytes, Error *error) {
    cleanup_hold();
    bool ok = file_put(temporary, bytes, error) &&
              (rename(temporary, path) == 0 || error_system(error, "write", path));
    if (!ok) unlink(temporary);
    cleanup_resume();
    return ok;
}

// A package manager replaces a file by renaming another over it, which changes the folder's stamp.
// So a few folders can stand for the hundred headers and libraries that a warm run would check.
static Manifest with_packages_by_folder(const Manifest *manifest) {
    Manifest shorter = {0};
    map_each(entry, manifest) {
        const char *path = str_cstr(entry->key);
        bool packaged = str_starts(path, "/usr/include/") || str_starts(path, "/usr/lib/") ||
                        str_starts(path, "/lib/") || str_starts(path, "/nix/store/");
        if (!packaged || entry->value.kind != EVIDENCE_STAMP || entry->value.stamp.size < 0 ||
            folder_exists(path))
            add_again(&shorter, entry->key, entry->value);
        else if (!map_has(&shorter, path_parent(path)))
            manifest_add_stamp(&shorter, path_parent(path));
    }
    return shorter;
}

bool manifest_publish(const char *temporary, const char *product, const Manifest *manifest,
                      Error *error) {
    if (rename(temporary, product) != 0) return error_system(error, "write", product);
    StrBuf entries = {0}, bytes = {0};
    Manifest stored = with_packages_by_folder(manifest);
    map_each(entry, &stored) {
        strbuf_add(&entries, ((Str){(char *)&entry->value, sizeof entry->value}));
        strbuf_add(&entries, entry->key);
        strbuf_put(&entries, '\0');
    }
    Header header = {file_stamp(product), entries.len};
    strbuf_add(&bytes, ((Str){(char *)&header, sizeof header}));
    strbuf_add(&bytes, strbuf_str(&entries));
    return write_quickly(temporary, path_of(product), strbuf_str(&bytes), error);
}
