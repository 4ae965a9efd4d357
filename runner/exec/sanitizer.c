#include "exec/sanitizer.h"

#include "base/file.h"
#include "base/folder.h"
#include "base/path.h"
#include "base/text.h"
#include "workspace/owner.h"

#define ADDRESS_MARK "ERROR: AddressSanitizer: "
#define UNDEFINED_MARK ": runtime error: "
#define LIBRARY_MARK ": Assertion '"  // as libstdc++ quotes it; glibc's assert() does otherwise
#define DEBUG_MODE_MARK "\n\nError: " // of libstdc++ with _GLIBCXX_DEBUG
#define VALGRIND_MARK "valgrind-reports"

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
    {"container-overflow", " beyond the items of a container"},
    {"SEGV", " through a null or wild pointer"},
    {"stack-overflow", STACK_OVERFLOW ": the recursion is too deep, or a local array too large"},
    {"FPE", "division by zero"},
    {"ABRT", "abort() was called, or an assertion failed"},
    {"attempting", "free() of something that malloc did not return, or a second time"},
    {"negative-size-param:", "a negative number of bytes is copied or set"},
    {"requested", "more memory is asked for than any computer has"},
    {"Invalid", " outside a block of memory"},
    {"Conditional", USE_OF_UNSET},
    {"Use", USE_OF_UNSET},
    {"Syscall", USE_OF_UNSET},
};

// The further backtraces of a report. Only the first of these that it has is named.
static const struct {
    const char *mark, *meaning;
} HISTORIES[] = {
    {"freed by thread", "it was freed at"},
    {" free'd\n", "it was freed at"},
    {"allocated by thread", "the block was allocated at"},
    {" alloc'd\n", "the block was allocated at"},
    {"created by a heap allocation", "it is in the block allocated at"},
    {"created by a stack allocation", "it is a local variable of the function at"},
};

const char *sanitizer_valgrind_suppressions(const char *resources) {
    return text_format("--suppressions=%s/runner/harness/aoc_valgrind.supp", resources);
}

Words sanitizer_valgrind(const char *resources, int64_t stack_bytes) {
    Words command = {0};
    words_add(&command, "valgrind", "--tool=memcheck", "--command-line-only=yes", "--quiet",
              "--leak-check=no", "--vgdb=no", "--error-exitcode=1",
              sanitizer_valgrind_suppressions(resources),
              text_format("--error-markers=%s,", VALGRIND_MARK),
              "--fullpath-after=", "--read-inline-info=no", "--num-callers=40",
              text_format("--main-stacksize=%lld", (long long)stack_bytes),
              text_format("--max-stackframe=%lld", (long long)stack_bytes));
    return command;
}

static ptrdiff_t find_report(Str log) {
    static const char *const marks[] = {ADDRESS_MARK, UNDEFINED_MARK, VALGRIND_MARK};
    ptrdiff_t first = -1;
    for (int i = 0; i < AOC_COUNT(marks); i++) {
        ptrdiff_t at = str_find(log, marks[i]);
        if (at >= 0 && (first < 0 || at < first)) first = at;
    }
    return first;
}

// What the C++ library said before it ended the day; or NULL.
static const char *complaint_of_library(Str log) {
    if (str_contains(log, LIBRARY_MARK)) {
        str_cut(&log, LIBRARY_MARK);
        return text_format("a string or a container is used outside its bounds: the library asks "
                           "that %s",
                           str_cstr(str_cut(&log, "' failed")));
    }
    str_cut(&log, "\nIn function:\n");
    str_cut(&log, DEBUG_MODE_MARK);
    if (log.len == 0) return NULL;
    Str sentence = words_replace(words_replace(str_cut(&log, ".\n"), " \n", " "), "\n", " ");
    return text_format("the C++ library is misused: %s", str_cstr(sentence));
}

// `before` is the log up to the report.
static const char *cause_of(Str before, Str report) {
    if (str_skip(&report, UNDEFINED_MARK)) return str_cstr(str_cut(&report, "\n"));
    const char *access =
        str_contains(report, "WRITE") || str_contains(report, "Invalid write") ? "write"
        : str_contains(report, "READ") || str_contains(report, "Invalid read") ? "read"
                                                                               : "use";
    if (str_skip(&report, VALGRIND_MARK)) str_cut(&report, "== ");
    while (str_starts(report, "Thread ")) str_cut(&report, "== ");
    str_skip(&report, ADDRESS_MARK);
    Str line = str_cut(&report, "\n"), words = line, kind = str_cut(&words, " ");
    if (str_eq(kind, "SEGV") && str_contains(report, "points to the zero page"))
        return text_format("%s through a null pointer", access);
    if (str_eq(kind, "heap-buffer-overflow") && str_contains(report, " in aoc_guard_arguments"))
        return text_format("%s outside an argument of main()", access);
    if (str_ends(kind, "-param-overlap:"))
        return text_format("the source and the target of %s() overlap: use memmove()",
                           str_cstr(str_cut(&kind, "-")));
    if (str_eq(kind, "ABRT") && complaint_of_library(before)) return complaint_of_library(before);
    for (int i = 0; i < AOC_COUNT(CAUSES); i++) {
        const char *meaning = CAUSES[i].meaning;
        if (!str_eq(kind, CAUSES[i].kind)) continue;
        if (*meaning != ' ') return meaning;
        return str_contains(kind, "-") ? text_format("%s%s (%s)", access, meaning, CAUSES[i].kind)
                                       : text_format("%s%s", access, meaning);
    }
    return str_cstr(str_cut(&line, " on "));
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
// spaces in them, so the path is looked for after each space. valgrind's frames read
// "==7==    by 0x4011: part1 (/path/day.c:12)".
static bool locate_frame(Str frame, Sources sources, Error *cause) {
    bool is_valgrinds = str_starts(frame, "==") && str_ends(frame, ")");
    int64_t line;
    frame.len -= is_valgrinds;
    if (!(is_valgrinds || str_starts(str_trim(frame), "#")) || !path_split_line(&frame, &line))
        return false;
    str_cut(&frame, is_valgrinds ? ": " : " in ");
    const char *gap = is_valgrinds ? " (" : " ";
    for (Str rest = frame; str_contains(rest, gap) && !cause->file;) {
        str_cut(&rest, gap);
        cause->file =
            own_file(sources, rest, str_slice(frame, 0, frame.len - rest.len - str_of(gap).len));
    }
    if (cause->file) cause->line = line;
    return cause->file != NULL;
}

static bool locate(Str report, Sources sources, Error *cause) {
    str_each_line(frame, report) {
        if (locate_frame(frame, sources, cause)) return true;
    }
    return false;
}

// The log before a report of undefined behaviour ends with its place. That serves where no program
// is installed to turn the frames' addresses into lines.
static void locate_without_frames(Str before, Sources sources, Error *cause) {
    while (str_contains(before, "\n")) str_cut(&before, "\n");
    int64_t line;
    if (!path_split_line(&before, &line)) return;
    cause->file = own_file(sources, before, (Str){0});
    if (cause->file) cause->line = line;
}

static void add_history(Str report, Sources sources, Error *cause) {
    int i = 0;
    while (i < AOC_COUNT(HISTORIES) && !str_contains(report, HISTORIES[i].mark)) i++;
    if (i == AOC_COUNT(HISTORIES)) return;
    str_cut(&report, HISTORIES[i].mark);
    Error place = {0};
    if (locate(str_cut(&report, "\n\n"), sources, &place))
        cause->message = text_format("%s; %s %s:%lld", cause->message, HISTORIES[i].meaning,
                                     path_shown(place.file), (long long)place.line);
}

bool sanitizer_saw_library_complain(Str log) { return complaint_of_library(log) != NULL; }

bool sanitizer_saw_only_a_crash(Str log) {
    return !sanitizer_has_report(log) ||
           (sanitizer_saw_signal(log) && !str_contains(log, "stack-overflow"));
}

bool sanitizer_saw_signal(Str log) {
    return str_contains(log, "AddressSanitizer:DEADLYSIGNAL") && !complaint_of_library(log);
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

    *cause = (Error){EXIT_FAILED, cause_of(before, report)};
    if (!locate(report, sources, cause) && str_starts(report, UNDEFINED_MARK))
        locate_without_frames(before, sources, cause);
    add_history(report, sources, cause);
    return true;
}
