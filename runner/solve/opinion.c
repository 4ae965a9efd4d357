#include "solve/opinion.h"

#include <aoc/strbuf.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <stdlib.h>
#include <unistd.h>

#include "base/cleanup.h"
#include "base/file.h"
#include "base/hash.h"
#include "base/path.h"
#include "base/process.h"
#include "base/say.h"
#include "solve/looks.h"

static int64_t limit_ms(Patience patience) {
    int64_t ms = (int64_t[]){1850, 5000, 60000}[patience]; // the first leaves time to tidy up
    str_to_int(str_of(getenv("AOC_OPINION_MS")), &ms);     // for aoc's own tests
    return ms;
}

// The looks run in a fork, so that a deadline can end them in a compiler or at a lock too. Each
// piece of news crosses a pipe as its kind and line, a file and a message, all ended by a NUL.
static void send_news(News news, Warning what, void *fd) {
    file_write_fd(*(int *)fd, str_format("%d%lld%c%s%c%s%c", news, (long long)what.line, 0,
                                         what.file ? what.file : "", 0, what.message, 0));
}

static int look_silently(const void *looks) {
    dup2(open("/dev/null", O_WRONLY | O_CLOEXEC), STDERR_FILENO);
    looks_run(*(const Looks *)looks);
    return 0;
}

typedef struct {
    int64_t at_ns; // by cleanup_running_ns()
    bool heeds_stdin;
} Deadline;

static bool has_passed(Deadline *deadline) {
    int64_t now = cleanup_running_ns();
    if (deadline->heeds_stdin && poll(&(struct pollfd){STDIN_FILENO, POLLIN}, 1, 0) > 0)
        *deadline = (Deadline){now + limit_ms(OPINION_HURRIED) * 1000000};
    return now >= deadline->at_ns;
}

static Str gather_news(Looks looks, Deadline *deadline) {
    StrBuf news = {0};
    int ends[2];
    if (!process_pipe(ends, &(Error){0})) return (Str){0};
    looks.tell = send_news;
    looks.context = &ends[1];
    Process process = {0};
    bool started = process_fork(&process, look_silently, &looks, &(Error){0});
    close(ends[1]);
    for (bool ended = !started; !ended && !has_passed(deadline);) {
        if (poll(&(struct pollfd){ends[0], POLLIN}, 1, 10) <= 0) continue;
        ptrdiff_t got = read(ends[0], strbuf_reserve(&news, 4096), 4096);
        ended = got <= 0;
        if (!ended) news.len += got;
    }
    close(ends[0]);
    if (started) {
        kill(process.pid, SIGTERM);
        process_wait(&process);
    }
    return strbuf_str(&news);
}

// A fact is remembered as an empty file.
static const char *path_of_fact(const char *folder, Str fact) {
    return text_format("%s/facts/%s", folder, hash_hex(fact));
}

// Says whether the fact is new.
static bool remember(const char *fact_path) {
    if (file_exists(fact_path)) return false;
    file_put(fact_path, str_of(""), &(Error){0});
    return true;
}

static Opinion opinion_of(Looks looks, Deadline *deadline) {
    Opinion opinion = {looks.options.parts};
    Warning difference = {0};
    bool whole = false;
    const Str end = {"", 1};
    for (Str rest = gather_news(looks, deadline); str_count(rest, end) >= 3;) {
        Str kind = str_cut(&rest, end);
        Warning what = {.file = str_cut(&rest, end).data};
        str_to_int(str_slice(kind, 1, kind.len), &what.line);
        what.message = str_cut(&rest, end).data;
        switch ((News)(*kind.data - '0')) {
        case NEWS_SLIP: warnings_join(&opinion.slips, what); break;
        case NEWS_DIFFERENCE:
            difference = (Warning){what.message, looks.result->module.path};
            break;
        case NEWS_LEAD: vec_push(&opinion.leads, what); break;
        case NEWS_LATE: opinion.wants_time = true; // fall through
        case NEWS_GAP: vec_push(&opinion.gaps, what.message); break;
        case NEWS_NO_TOOL:
            if (remember(path_of_fact(path_state(), str_of(what.message))))
                vec_push(&opinion.missing, what.message);
            break;
        case NEWS_END: whole = true; break;
        }
    }
    if (difference.message && opinion.slips.len == 0) vec_push(&opinion.slips, difference);
    if (!whole)
        vec_push(&opinion.gaps, has_passed(deadline)
                                    ? "it was cut short, so as not to hold the answer back"
                                    : "it was cut short");
    opinion.was_hurried = opinion.gaps.len > 0 && deadline->at_ns != INT64_MAX;
    return opinion;
}

static const char *path_of_refutation(const Result *result, int part, const Warning *warning) {
    Words files = vec_copy(&result->module.sources);
    vec_push(&files, warning->file);
    StrBuf fact = {0};
    strbuf_format(&fact, "%d %lld %s", part, (long long)warning->line, warning->message);
    vec_each(file, &files) strbuf_format(&fact, " %lld", (long long)file_stamp(*file).changed_ns);
    strbuf_add(&fact, result->input_case.input);
    return path_of_fact(path_cache(), strbuf_str(&fact));
}

void opinion_drop_refuted(Result *result) {
    result_each_part(part, result) {
        Warnings kept = {0};
        vec_each(warning, &part->warnings) {
            if (!warning->is_suspicion ||
                !file_exists(path_of_refutation(result, part->part, warning)))
                vec_push(&kept, *warning);
        }
        part->warnings = kept;
    }
}

static void apply(Opinion opinion, Result *result) {
    result_each_part(part, result) {
        if (!(opinion.parts & part->part)) continue;
        vec_each(slip, &opinion.slips) warnings_join(&part->warnings, *slip);
        bool refutes =
            opinion.slips.len + opinion.gaps.len == 0 && part->ending <= ENDING_APPROXIMATE;
        vec_each(warning, &part->warnings) {
            if (warning->is_suspicion && refutes)
                remember(path_of_refutation(result, part->part, warning));
        }
    }
    opinion_drop_refuted(result);
}

static bool is_wanted(const Workspace *workspace, const Module *module, BuildKind kind) {
    if (module->language == LANGUAGE_OTHER) return false;
    return kind == BUILD_SANITIZED ? module->checks != CHECKS_OFF
                                   : toolchain_checks(workspace, module);
}

Opinions opinion_take(const Workspace *workspace, Result *result, OpinionOptions asked) {
    Opinions opinions = {0};
    SolveOptions options = asked.solve;
    int64_t ms = limit_ms(asked.patience);
    if (!options.parts || ms == 0 || !is_wanted(workspace, &result->module, options.build))
        return opinions;
    Deadline deadline = {asked.patience == OPINION_HURRIED ? cleanup_running_ns() + ms * 1000000
                                                           : INT64_MAX,
                         asked.heeds_stdin};
    if (asked.patience != OPINION_PATIENT || !options.timeout_is_chosen ||
        options.limits.timeout == 0)
        options.limits.timeout = (double)ms / 1000;
    options.timeout_is_chosen = true;

    for (Parts left = options.parts; left; left &= ~options.parts) {
        options.parts = result_is_timed_whole(result) ? left : left & 1 ? 1 : 2;
        say_progress("%s: taking a second opinion", puzzle_id_text(result->module.id));
        vec_push(&opinions, opinion_of((Looks){workspace, result, options}, &deadline));
        apply(vec_last(&opinions), result);
    }
    say_clear_progress();
    return opinions;
}
