// For tests of the use cases: a scratch workspace, and builds that need no compiler. The program of
// such a build is a script that sends the reports that it was given.
#pragma once

#include <ftw.h>
#include <sys/stat.h>

#include "base/file.h"
#include "base/path.h"
#include "base/text.h"
#include "solve/solve.h"
#include "support/support.h"
#include "workspace/cases.h"

static Workspace scratch;
static const PuzzleId FAKE_PUZZLE = {2022, 1};

static inline int remove_entry(const char *path, const struct stat *info, int kind,
                               struct FTW *at) {
    (void)info, (void)kind, (void)at;
    return remove(path);
}

static inline void scratch_remove(void) {
    nftw(scratch.root, remove_entry, 8, FTW_DEPTH | FTW_PHYS);
}

// Writes a file of the workspace, which is made by the first call.
static inline const char *scratch_write(const char *name, Str content) {
    if (!scratch.root) {
        static char root[] = "/tmp/aoc-test-XXXXXX";
        scratch.root = scratch.resources = scratch.personal = mkdtemp(root);
        atexit(scratch_remove);
    }
    const char *path = path_join(scratch.root, name);
    ck_assert(file_write(path, content, &(Error){0}));
    return path;
}

// A case of FAKE_PUZZLE that has been written and read.
static inline Case scratch_case(const char *name, const char *ini) {
    scratch_write(text_format("inputs/2022/01/%s.txt", name), str_of(name));
    scratch_write(text_format("inputs/2022/01/%s.ini", name), str_of(ini));
    Case made = case_of_user(&scratch, FAKE_PUZZLE, name);
    ck_assert(case_read(&made, &(Error){0}));
    return made;
}

#define fake_build(variant, ...) \
    fake_build_of(variant, (Report[]){__VA_ARGS__}, AOC_COUNT(((Report[]){__VA_ARGS__})))

static inline Build fake_build_of(const char *variant, const Report *reports, ptrdiff_t count) {
    StrBuf bytes = {0};
    for (const Report *report = reports; report < reports + count; report++) {
        ReportHeader header = {REPORT_MAGIC, report->kind, (uint32_t)report->step, report->flags};
        memcpy(header.numbers, report->numbers, sizeof header.numbers);
        for (int i = 0; i < REPORT_TEXTS; i++) header.lengths[i] = report->texts[i].len;
        strbuf_add(&bytes, ((Str){(const char *)&header, sizeof header}));
        for (int i = 0; i < REPORT_TEXTS; i++) strbuf_add(&bytes, report->texts[i]);
    }
    scratch_write(text_format("%s.reports", variant), strbuf_str(&bytes));
    const char *program =
        scratch_write(variant, str_of("#!/bin/sh\ncat \"$0.reports\" >/dev/fd/$" ASK_REPORTS "\n"));
    chmod(program, 0700);
    Module module = {.id = FAKE_PUZZLE, .variant = variant, .title = "", .path = program};
    vec_push(&module.programs, (Program){BOTH_PARTS, program});
    return (Build){.module = module, .program = program};
}

static const Report PREPARED = {REPORT_DONE, STEP_PREPARE};

static inline Report answered(int part, const char *answer) {
    return (Report){REPORT_DONE, part, .numbers = {1000}, .texts = {str_of(answer)}};
}
