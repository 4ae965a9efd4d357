// On disk: the product's own stamp, then an Evidence and a NUL-terminated path for each source.
#include "compile/manifest.h"

#include <aoc/strbuf.h>
#include <stdio.h>

#include "base/folder.h"
#include "base/hash.h"
#include "base/machine.h"
#include "base/path.h"
#include "base/text.h"

// The coarsest file systems count time in steps of two seconds.
static const int64_t TICK_NS = 2000000000;

static Evidence evidence_of(const char *path, int64_t kind) {
    if (kind == EVIDENCE_HEADERS)
        return (Evidence){kind,
                          .hash = hash_bytes(str_of(words_join(folder_list(path, ".h"), "\n")))};
    Evidence evidence = {kind, file_stamp(path)};
    Str bytes;
    if (kind == EVIDENCE_CONTENT && file_read(path, &bytes, &(Error){0}))
        evidence.hash = hash_bytes(bytes);
    return evidence;
}

void manifest_add_file(Manifest *manifest, const char *path, int64_t started) {
    int64_t changed = file_stamp(path).changed_ns;
    bool recent = changed > started - TICK_NS && changed < machine_time_ns() + TICK_NS;
    Evidence evidence = evidence_of(path, recent ? EVIDENCE_CONTENT : EVIDENCE_STAMP);
    if (recent && evidence.stamp.changed_ns >= started) evidence.stamp.size = -1; // matches no file
    map_put(manifest, str_of(path), evidence);
}

void manifest_add_headers(Manifest *manifest, const char *folder) {
    map_put(manifest, str_of(folder), evidence_of(folder, EVIDENCE_HEADERS));
}

// Removes the first word of a Makefile rule, and returns it without its escapes.
static Str take_path(Str *rest) {
    StrBuf path = {0};
    while (rest->len > 0 && !str_skip(rest, "\\\n") && !str_skip(rest, " ") &&
           !str_skip(rest, "\n")) {
        bool escape = str_starts(*rest, "\\ ") || str_starts(*rest, "\\#") ||
                      str_starts(*rest, "\\\t") || str_starts(*rest, "\\:") ||
                      str_starts(*rest, "$$");
        strbuf_put(&path, rest->data[escape]);
        *rest = str_slice(*rest, 1 + escape, rest->len);
    }
    return strbuf_str(&path);
}

void manifest_add_depfile(Manifest *manifest, Str depfile, const char *folder, int64_t started) {
    str_cut(&depfile, ":");
    while (depfile.len > 0) {
        Str name = take_path(&depfile);
        if (name.len == 0) continue;
        const char *path = path_join(folder, name.data);
        manifest_add_file(manifest, path, started);
        // A name that we misread would otherwise never be seen to change.
        if (!file_exists(path)) map_at(manifest, str_of(path)).stamp.size = -1;
    }
}

void manifest_add_rivals(Manifest *manifest, Words folders, int64_t started) {
    Words names = {0};
    vec_each(folder, &folders) {
        map_each(entry, manifest) words_add(&names, path_within(*folder, str_cstr(entry->key)));
    }
    vec_each(folder, &folders) {
        vec_each(name, &names) {
            const char *rival = path_join(*folder, *name);
            if (!file_exists(rival)) manifest_add_file(manifest, rival, started);
        }
    }
}

void manifest_merge(Manifest *manifest, const Manifest *more) {
    map_each(entry, more) {
        const Evidence *known = map_find(manifest, entry->key);
        bool torn = known && memcmp(&known->stamp, &entry->value.stamp, sizeof(FileStamp)) != 0;
        map_put(manifest, entry->key, entry->value);
        if (torn) map_at(manifest, entry->key).stamp.size = -1;
    }
}

static const char *path_of(const char *product) { return text_format("%s.made", product); }

bool manifest_is_fresh(const char *product, Manifest *manifest) {
    FileStamp stamp = file_stamp(product);
    Str rest;
    if (!file_read(path_of(product), &rest, &(Error){0}) ||
        !str_skip(&rest, ((Str){(char *)&stamp, sizeof stamp})))
        return false;

    Manifest found = {0};
    for (Evidence then; rest.len > (ptrdiff_t)sizeof then;) {
        memcpy(&then, rest.data, sizeof then);
        Str path = str_of(rest.data + sizeof then);
        Evidence now = evidence_of(path.data, then.kind);
        if (memcmp(&then, &now, sizeof then) != 0) return false;
        if (manifest) map_put(&found, path, then);
        rest = str_slice(rest, (ptrdiff_t)sizeof then + path.len + 1, rest.len);
    }
    if (manifest) manifest_merge(manifest, &found);
    return rest.len == 0;
}

Words manifest_files(const char *product) {
    Manifest manifest = {0};
    Words files = {0};
    manifest_is_fresh(product, &manifest);
    map_each(entry, &manifest) {
        if (entry->value.kind != EVIDENCE_HEADERS) vec_push(&files, str_cstr(entry->key));
    }
    return files;
}

bool manifest_publish(const char *temporary, const char *product, const Manifest *manifest,
                      Error *error) {
    if (rename(temporary, product) != 0) return error_system(error, "write", product);
    FileStamp stamp = file_stamp(product);
    StrBuf bytes = {0};
    strbuf_add(&bytes, ((Str){(char *)&stamp, sizeof stamp}));
    map_each(entry, manifest) {
        strbuf_add(&bytes, ((Str){(char *)&entry->value, sizeof entry->value}));
        strbuf_add(&bytes, entry->key);
        strbuf_put(&bytes, '\0');
    }
    return file_write(path_of(product), strbuf_str(&bytes), error);
}
