#include "exec/sanitizer.h"

#include "base/file.h"
#include "base/path.h"
#include "base/text.h"

#define ADDRESS_MARK "ERROR: AddressSanitizer: "
#define UNDEFINED_MARK ": runtime error: "

// Where a meaning starts with a space, the kind of access goes before it.
static const struct {
    const char *kind, *meaning;
} CAUSES[] = {
    {"use-after-poison", " outside a block of arena memory"},
    {"heap-buffer-overflow", " outside a block from malloc"},
    {"stack-buffer-overflow", " outside a local array"},
    {"stack-buffer-underflow", " outside a local array"},
    {"dynamic-stack-buffer-overflow", " outside a local array"},
    {"global-buffer-overflow", " outside a static array"},
    {"heap-use-after-free", " of memory that was freed"},
    {"stack-use-after-scope", " of a local variable that has gone"},
    {"stack-use-after-return", " of a local variable that has gone"},
    {"unknown-crash", " of memory that is not the day's"},
    {"SEGV", " through a null or wild pointer"},
    {"stack-overflow", "stack overflow: the recursion is too deep, or a local array too large"},
    {"FPE", "division by zero"},
    {"ABRT", "abort() was called, or an assertion failed"},
    {"attempting", "free() of something that malloc did not return, or a second time"},
};

static ptrdiff_t find_report(Str log) {
    ptrdiff_t address = str_find(log, ADDRESS_MARK), undefined = str_find(log, UNDEFINED_MARK);
    return address < 0 || (undefined >= 0 && undefined < address) ? undefined : address;
}

static const char *cause_of(Str report) {
    if (str_skip(&report, UNDEFINED_MARK)) return str_cstr(str_cut(&report, "\n"));
    const char *access = str_contains(report, "WRITE")  ? "write"
                         : str_contains(report, "READ") ? "read"
                                                        : "use";
    str_skip(&report, ADDRESS_MARK);
    Str line = str_cut(&report, "\n"), kind = str_cut(&line, " ");
    for (int i = 0; i < AOC_COUNT(CAUSES); i++) {
        const char *meaning = CAUSES[i].meaning;
        if (!str_eq(kind, CAUSES[i].kind)) continue;
        return *meaning == ' ' ? text_format("%s%s (%s)", access, meaning, CAUSES[i].kind)
                               : meaning;
    }
    return str_cstr(kind);
}

// The C library's frames have relative paths too, but of files that are not there.
static const char *own_file(Sources sources, const char *named) {
    const char *file = path_join(sources.root, named);
    bool own = path_within(sources.root, file) && (*named == '/' || file_exists(file)) &&
               !path_within(path_join(sources.resources, "common"), file) &&
               !path_within(path_join(sources.resources, "runner"), file);
    return own ? file : NULL;
}

// A frame reads "#0 0x4011 in part1 /path/day.c:12".
static void locate(Str report, Sources sources, Error *cause) {
    str_each_line(frame, report) {
        if (!str_starts(str_trim(frame), "#")) continue;
        str_cut(&frame, " in ");
        str_cut(&frame, " ");
        int64_t line;
        if (!path_split_line(&frame, &line)) continue;
        str_skip(&frame, "./");
        cause->file = own_file(sources, str_cstr(frame));
        if (!cause->file) continue;
        cause->line = line;
        return;
    }
}

bool sanitizer_take_report(Str *log, Sources sources, Error *cause) {
    ptrdiff_t start = find_report(*log);
    if (start < 0) return false;
    Str report = str_slice(*log, start, log->len);
    ptrdiff_t next = find_report(str_slice(report, 1, report.len));
    if (next >= 0) report.len = next + 1;
    *log = str_slice(*log, start + report.len, log->len);

    *cause = (Error){EXIT_FAILED, cause_of(report)};
    locate(report, sources, cause);
    return true;
}
