// On disk a manifest is a Header; a line, a file, a flag and a message for each warning; and an
// Evidence and a path for each file. Each text ends with a NUL.
#include "compile/manifest.h"

#include <aoc/strbuf.h>
#include <fcntl.h>
#include <stdio.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/cleanup.h"
#include "base/folder.h"
#include "base/hash.h"
#include "base/machine.h"
#include "base/path.h"
#include "base/text.h"

typedef struct {
    FileStamp output;
    int64_t length; // of the rest, so that a file which was cut short is not believed
    int64_t warnings;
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
    if (kind == EVIDENCE_HEADERS) return (Evidence){kind, .hash = hash_header_names(path)};
    Evidence evidence = {kind, file_stamp(path)};
    Str bytes;
    if (kind == EVIDENCE_CONTENT && file_read(path, &bytes, &(Error){0}))
        evidence.hash = hash_bytes(bytes);
    return evidence;
}

static void add(Manifest *manifest, const char *path, EvidenceKind kind) {
    map_put(&manifest->files, str_of(path), evidence_of(path, kind));
}

void manifest_spoil(Manifest *manifest, const char *path) {
    map_at(&manifest->files, str_of(path)).stamp.size = -1; // no file has this size
}

// A file is added before a tool reads it and again afterwards, or by two objects. If it differs
// between the two, nobody knows which version was read.
static void add_again(Manifest *manifest, Str path, Evidence evidence) {
    const Evidence *known = map_find(&manifest->files, path);
    if (known && memcmp(&known->stamp, &evidence.stamp, sizeof(FileStamp)) != 0)
        evidence.stamp.size = -1;
    map_put(&manifest->files, path, evidence);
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

void manifest_merge_files(Manifest *manifest, const Manifest *more) {
    map_each(entry, &more->files) add_again(manifest, entry->key, entry->value);
}

void manifest_merge(Manifest *manifest, const Manifest *more) {
    manifest_merge_files(manifest, more);
    vec_each(warning, &more->warnings) warnings_join(&manifest->warnings, *warning);
}

Words manifest_files(const Manifest *manifest) {
    Words paths = {0};
    map_each(entry, &manifest->files) {
        if (entry->value.kind != EVIDENCE_HEADERS) vec_push(&paths, str_cstr(entry->key));
    }
    return paths;
}

static const char *path_of(const char *output) { return text_format("%s.made", output); }

// Removes a struct and the text after it from the start of `*rest`.
static bool take(Str *rest, void *fixed, ptrdiff_t size, const char **text) {
    if (rest->len <= size) return false;
    memcpy(fixed, rest->data, (size_t)size);
    *text = rest->data + size;
    *rest = str_slice(*rest, size + str_of(*text).len + 1, rest->len);
    return true;
}

static void put(StrBuf *bytes, const void *fixed, ptrdiff_t size, Str text) {
    strbuf_add(bytes, ((Str){fixed, size}));
    strbuf_add(bytes, text);
    strbuf_put(bytes, '\0');
}

// Reads all but the files, which are left in `*rest`. Fails unless the manifest is whole, and was
// written for the output that is there now.
static bool read_start(const char *output, Manifest *manifest, Str *rest) {
    Header header;
    FileStamp stamp = file_stamp(output);
    if (!file_read(path_of(output), rest, &(Error){0}) || rest->len < (ptrdiff_t)sizeof header)
        return false;
    memcpy(&header, rest->data, sizeof header);
    *rest = str_slice(*rest, sizeof header, rest->len);
    if (memcmp(&header.output, &stamp, sizeof stamp) != 0 || header.length != rest->len)
        return false;
    for (Warning warning; header.warnings-- > 0; vec_push(&manifest->warnings, warning))
        if (!take(rest, &warning.line, sizeof warning.line, &warning.file) ||
            !take(rest, &warning.is_suspicion, sizeof(bool), &warning.message))
            return false;
    return true;
}

static bool check(const char *output, Manifest *manifest, bool with_files) {
    Str rest;
    const char *path;
    utimensat(AT_FDCWD, path_of(output), NULL, 0); // the time of its last use, for trim.c
    if (!read_start(output, manifest, &rest)) return false;
    for (Evidence then; take(&rest, &then, sizeof then, &path);) {
        Evidence now = evidence_of(path, then.kind);
        if (memcmp(&then, &now, sizeof then) != 0) return false;
        if (with_files) map_put(&manifest->files, str_of(path), then);
    }
    return rest.len == 0;
}

bool manifest_is_fresh(const char *output, Manifest *manifest) {
    Manifest found = {0};
    if (!check(output, &found, manifest != NULL)) return false;
    if (manifest) manifest_merge(manifest, &found);
    return true;
}

bool manifest_fresh_warnings(const char *output, Warnings *warnings) {
    Manifest found = {0};
    if (!check(output, &found, false)) return false;
    *warnings = found.warnings;
    return true;
}

Manifest manifest_read(const char *output) {
    Manifest manifest = {0};
    Str rest;
    const char *path;
    if (!read_start(output, &manifest, &rest)) return manifest;
    for (Evidence then; take(&rest, &then, sizeof then, &path);)
        map_put(&manifest.files, str_of(path), then);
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
    map_each(entry, &manifest->files) {
        const char *path = str_cstr(entry->key);
        bool packaged = str_starts(path, "/usr/include/") || str_starts(path, "/usr/lib/") ||
                        str_starts(path, "/lib/") || str_starts(path, "/nix/store/");
        if (!packaged || entry->value.kind != EVIDENCE_STAMP || entry->value.stamp.size < 0 ||
            folder_exists(path))
            add_again(&shorter, entry->key, entry->value);
        else if (!map_has(&shorter.files, path_parent(path)))
            manifest_add_stamp(&shorter, path_parent(path));
    }
    return shorter;
}

bool manifest_publish(const char *temporary, const char *output, const Manifest *manifest,
                      Error *error) {
    if (rename(temporary, output) != 0) return error_system(error, "write", output);
    StrBuf entries = {0}, bytes = {0};
    Manifest stored = with_packages_by_folder(manifest);
    vec_each(warning, &manifest->warnings) {
        put(&entries, &warning->line, sizeof warning->line, str_of(warning->file));
        put(&entries, &warning->is_suspicion, sizeof(bool), str_of(warning->message));
    }
    map_each(entry, &stored.files) put(&entries, &entry->value, sizeof entry->value, entry->key);
    Header header = {file_stamp(output), entries.len, manifest->warnings.len};
    strbuf_add(&bytes, ((Str){(char *)&header, sizeof header}));
    strbuf_add(&bytes, strbuf_str(&entries));
    return write_quickly(temporary, path_of(output), strbuf_str(&bytes), error);
}
