#include "cli/watch/watch.h"

#include <aoc/strbuf.h>
#include <signal.h>
#include <time.h>
#include <unistd.h>

#include "base/cleanup.h"
#include "base/keyboard.h"
#include "base/path.h"
#include "base/process.h"
#include "base/say.h"
#include "base/system.h"
#include "base/terminal.h"
#include "base/text.h"
#include "cli/pager.h"
#include "cli/puzzle_text.h"
#include "cli/stop.h"

typedef enum {
    RUN_WORKING,
    RUN_READY,   // it has finished, and can submit
    RUN_ASKING,  // it offers its answer, counts down a lock-out or runs again, and gets the keys
    RUN_SENDING, // its answer is on the way, so a save must wait
    RUN_STALE,   // it must give way to a new run, which leaves its last words on the screen
    RUN_GONE,
} RunState;

typedef enum { NEXT_WAIT, NEXT_RUN, NEXT_QUIT } Next;

typedef struct {
    WatchRun settings;
    Saves saves;
    Process process;
    RunState state;
    int keys, news; // this process's ends of the run's pipes
    StrBuf unread;  // the start of a message
    Words inputs;
    bool wants_to_submit;        // as soon as the run is ready
    int64_t footer_suspended_ns; // cleanup_suspended_ns() when the footer was last printed
} Watch;

static void print_heading(const Watch *watch, bool clears) {
    char now[16];
    strftime(now, sizeof now, "%H:%M:%S", localtime(&(time_t){time(NULL)}));
    const char *heading = text_format("%s  Watching for saves%s; %s ends it.", now,
                                      watch->settings.examples_only ? ", examples only" : "",
                                      watch->settings.has_keys ? "q" : "Ctrl-C");
    printf("%s%s\n", clears && terminal_is(stdout) ? "\033[H\033[2J" : "\n",
           terminal_paint(stdout, STYLE_DIM, heading));
    fflush(stdout);
}

static void print_footer(Watch *watch) {
    watch->footer_suspended_ns = cleanup_suspended_ns();
    if (!watch->settings.has_keys) return;
    const char *keys[][2] = {
        {"s", "submit"},
        {"r", "run again"},
        {"e", watch->settings.examples_only ? "examples and input" : "examples only"},
        {"p", "read the puzzle"},
        {"q", "quit"}};
    Words offers = {0};
    for (int i = 0; i < AOC_COUNT(keys); i++)
        vec_push(&offers, text_format("%s %s", terminal_paint(stdout, STYLE_BOLD, keys[i][0]),
                                      terminal_paint(stdout, STYLE_DIM, keys[i][1])));
    // The run goes on and shows its progress, so this erases that, and is a single write.
    fputs(text_format("\r\033[K\n%s\n", words_join(offers, "  ")), stdout);
    fflush(stdout);
}

// With the other ends closed, the run sees the end of its keys if the watch is killed.
static int run_in_fork(const void *argument) {
    const Watch *watch = argument;
    close(watch->keys);
    close(watch->news);
    return watch_run(&watch->settings);
}

static void start_run(Watch *watch) {
    int keys[2], news[2];
    Error error;
    if (!process_pipe(keys, &error) || !process_pipe(news, &error)) stop(&error);
    watch->settings.keys = keys[0];
    watch->settings.news = news[1];
    watch->keys = keys[1];
    watch->news = news[0];
    if (!process_fork(&watch->process, run_in_fork, watch, &error)) stop(&error);
    close(news[1]); // keys[0] stays open, so that a key for a run that has ended raises no SIGPIPE
    watch->state = RUN_WORKING;
}

static void end_run(Watch *watch) {
    if (watch->state == RUN_GONE) return;
    kill(watch->process.pid, SIGTERM);
    process_wait(&watch->process);
    close(watch->settings.keys);
    close(watch->keys);
    close(watch->news);
    watch->state = RUN_GONE;
}

static void pass_key(const Watch *watch, int key) {
    file_write_fd(watch->keys, (Str){&(char){(char)key}, 1});
}

static void submit(Watch *watch) {
    watch->wants_to_submit = watch->state == RUN_WORKING;
    if (watch->state == RUN_GONE)
        say("There is no answer to submit: the real input has not been run.");
    if (watch->state != RUN_READY) return;
    watch->state = RUN_ASKING;
    pass_key(watch, KEY_SUBMIT);
}

// What aoc has recorded of a verdict is no save.
static void set_state(Watch *watch, RunState state) {
    if (watch->state == RUN_SENDING) saves_accept_cases(&watch->saves);
    watch->state = state;
}

static void finish(Watch *watch, bool is_ready) {
    set_state(watch, RUN_READY);
    if (!is_ready) end_run(watch);
    print_footer(watch);
    if (watch->wants_to_submit) submit(watch);
}

static void take_message(Watch *watch, Str message) {
    if (str_eq(message, NEWS_READY)) {
        finish(watch, true);
    } else if (str_eq(message, NEWS_ASKING)) {
        set_state(watch, RUN_ASKING);
    } else if (str_eq(message, NEWS_STALE)) {
        set_state(watch, RUN_STALE);
    } else if (str_eq(message, NEWS_AGREED)) {
        // The day may have been saved while the part ran again.
        set_state(watch, saves_poll(&watch->saves) ? RUN_STALE : RUN_SENDING);
        if (watch->state == RUN_SENDING) pass_key(watch, KEY_SEND);
    } else if (str_eq(message, NEWS_BUILT)) {
        saves_add_inputs(&watch->saves, watch->inputs);
    } else {
        vec_push(&watch->inputs, message.data);
    }
}

static void take_news(Watch *watch) {
    char chunk[4096];
    Str got = {chunk, read(watch->news, chunk, sizeof chunk)};
    if (got.len <= 0) finish(watch, false);
    for (ptrdiff_t i = 0; i < got.len; i++) {
        if (chunk[i]) {
            strbuf_put(&watch->unread, chunk[i]);
            continue;
        }
        take_message(watch, strbuf_str(&watch->unread));
        watch->unread = (StrBuf){0};
    }
}

static int show_puzzle(const void *args) {
    signal(SIGINT, SIG_DFL);
    Context context = select_context(args);
    Page page = puzzle_text_page(&context, select_first_puzzle(&context));
    pager_show(puzzle_text_wrapped(&page, 0));
    return EXIT_FINE;
}

static void page_through_puzzle(const Args *args) {
    keyboard_restore();
    struct sigaction usual; // Ctrl-C is the pager's meanwhile
    sigaction(SIGINT, &(struct sigaction){.sa_handler = SIG_IGN}, &usual);
    Process reader = {.foreground = true};
    Error error;
    if (!process_fork(&reader, show_puzzle, args, &error)) stop(&error);
    process_wait(&reader);
    sigaction(SIGINT, &usual, NULL);
    keyboard_set(KEYBOARD_KEYS);
}

static void read_puzzle(Watch *watch) {
    bool stops_run = watch->state == RUN_WORKING;
    if (stops_run) end_run(watch); // it would print over the text, as would a second opinion
    if (watch->state == RUN_READY) kill(watch->process.pid, SIGSTOP);
    page_through_puzzle(watch->settings.args);
    if (watch->state == RUN_READY) kill(watch->process.pid, SIGCONT);
    saves_accept_cases(&watch->saves);
    if (stops_run) say("The run was stopped to show the puzzle; r starts it again.");
    print_footer(watch);
}

static Next take_key(Watch *watch, int key) {
    if (key == 'q' || key == EOF) return NEXT_QUIT;
    if (watch->state == RUN_SENDING) return NEXT_WAIT;
    if (watch->state == RUN_ASKING) {
        pass_key(watch, key);
    } else if (key == KEY_SUBMIT) {
        submit(watch);
    } else if (key == 'p') {
        read_puzzle(watch);
    } else if (key == 'e' || key == 'r') {
        watch->settings.examples_only ^= key == 'e';
        return NEXT_RUN;
    }
    return NEXT_WAIT;
}

// After Ctrl-Z and `fg`, the shell's own lines have taken the place of the footer. An open question
// is withdrawn, since the user can no longer see it.
static void notice_return(Watch *watch) {
    if (watch->footer_suspended_ns == cleanup_suspended_ns() || keyboard_in_background()) return;
    if (watch->state == RUN_ASKING) pass_key(watch, 'n');
    if (watch->state == RUN_READY || watch->state == RUN_GONE) print_footer(watch);
}

static Next await_event(Watch *watch) {
    notice_return(watch);
    enum { NEWS, KEYS, SAVES, COUNT };
    int watched[COUNT] = {
        [NEWS] = watch->state != RUN_GONE ? watch->news : -1,
        [KEYS] = watch->settings.has_keys && !keyboard_in_background() ? STDIN_FILENO : -1,
        [SAVES] = watch->state != RUN_SENDING ? watch->saves.reports : -1,
    };
    struct timespec wait = {.tv_nsec = SAVES_POLL_MS * 1000000L};
    int ready = system_await_input(watched, COUNT, &wait, NULL);
    if (ready < 0) return NEXT_WAIT;
    if (ready & 1 << NEWS) take_news(watch);
    if (watch->state == RUN_STALE) return NEXT_RUN;
    if (watch->state != RUN_SENDING && saves_poll(&watch->saves)) return NEXT_RUN;
    return ready & 1 << KEYS ? take_key(watch, watch_read_key()) : NEXT_WAIT;
}

// aoc.ini says where days lie. A mistake in it is left for the run to report.
static Workspace current_workspace(const Workspace *first, FileStamp first_settings) {
    Workspace now;
    FileStamp settings = file_stamp(path_join(first->personal, "aoc.ini"));
    return !file_stamps_equal(settings, first_settings) && workspace_open(&now, &(Error){0})
               ? now
               : *first;
}

void watch_loop(const Context *context, SavesOptions options) {
    WatchRun settings = {context->args, isatty(STDIN_FILENO) && terminal_is(stdout)};
    if (settings.has_keys) keyboard_set(KEYBOARD_KEYS);
    FileStamp first_settings = file_stamp(path_join(context->workspace.personal, "aoc.ini"));
    int reports = system_folder_reports();
    bool clears = true;
    for (Next next = NEXT_RUN; next == NEXT_RUN;) {
        ArenaMark mark = arena_mark();
        Workspace workspace = current_workspace(&context->workspace, first_settings);
        Watch watch = {settings, saves_start(&workspace, options, reports)};
        print_heading(&watch, clears);
        start_run(&watch);
        while ((next = await_event(&watch)) == NEXT_WAIT) continue;
        clears = watch.state != RUN_STALE;
        end_run(&watch);
        settings.examples_only = watch.settings.examples_only;
        arena_release(mark);
    }
}
