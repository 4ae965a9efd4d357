#include "exec/sanitizer.h"

#include "base/file.h"
#include "base/folder.h"
#include "base/path.h"
#include "base/text.h"
#include "workspace/owner.h"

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

// On macOS a frame names a file without its folder. The toolkit or the C library may have a file of
// the same name, so the user's counts only if it mentions the frame's function.
static const char *own_file_named(Sources sources, const char *name, Str function) {
    Words candidates = {0};
    words_extend(&candidates, sources.files);
    vec_each(file, &sources.files) vec_push(&candidates, path_join(path_parent(*file), name));
    words_extend(&candidates, folder_walk(path_join(sources.root, "lib"), name));
    function = str_cut(&function, "(");
    function = str_cut(&function, "<");
    while (str_contains(function, ":")) str_cut(&function, ":");
    vec_each(file, &candidates) {
        Str text;
        if (str_eq(path_name(*file), name) && file_read_text(*file, &text, &(Error){0}) &&
            (function.len == 0 || str_contains(text, function)))
            return *file;
    }
    return NULL;
}

// The C library's frames have paths too, but of files that are not there.
static const char *own_file(Sources sources, Str named, Str function) {
    str_skip(&named, "./");
    if (!str_contains(named, "/")) return own_file_named(sources, str_cstr(named), function);
    const char *file = path_join(sources.root, str_cstr(named));
    bool own = owner_of((Roots){sources.root, sources.resources}, file) == OWNER_USER &&
               ((*named.data == '/' && path_within(sources.root, file)) || file_exists(file));
    return own ? file : NULL;
}

// A frame reads "#0 0x4011 in part1 /path/day.c:12". Both a path and a function of C++ may have
// spaces in them, so the path is looked for after each space.
static bool locate_frame(Str frame, int64_t line, Sources sources, Error *cause) {
    str_cut(&frame, " in ");
    for (Str rest = frame; str_contains(rest, " ") && !cause->file;) {
        str_cut(&rest, " ");
        cause->file = own_file(sources, rest, str_slice(frame, 0, frame.len - rest.len - 1));
    }
    if (cause->file) cause->line = line;
    return cause->file != NULL;
}

// `before` is the log up to the report. It ends with the place of undefined behaviour, which serves
// where no program is installed to turn the frames' addresses into lines.
static void locate(Str before, Str report, Sources sources, Error *cause) {
    int64_t line = 0;
    str_each_line(frame, report) {
        if (str_starts(str_trim(frame), "#") && path_split_line(&frame, &line) &&
            locate_frame(frame, line, sources, cause))
            return;
    }
    if (line) return;
    while (str_contains(before, "\n")) str_cut(&before, "\n");
    if (!str_starts(report, UNDEFINED_MARK) || !path_split_line(&before, &line)) return;
    cause->file = own_file(sources, before, (Str){0});
    if (cause->file) cause->line = line;
}

bool sanitizer_has_report(Str log) { return find_report(log) >= 0; }

bool sanitizer_take_report(Str *log, Sources sources, Error *cause) {
    ptrdiff_t start = find_report(*log);
    if (start < 0) return false;
    Str before = str_slice(*log, 0, start), report = str_slice(*log, start, log->len);
    ptrdiff_t next = find_report(str_slice(report, 1, report.len));
    if (next >= 0) report.len = next + 1;
    // The next report starts with its whole line.
    while (next >= 0 && str_contains(report, "\n") && !str_ends(report, "\n")) report.len--;
    *log = str_slice(*log, start + report.len, log->len);

    *cause = (Error){EXIT_FAILED, cause_of(report)};
    locate(before, report, sources, cause);
    return true;
}
