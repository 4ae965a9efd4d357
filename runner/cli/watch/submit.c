#include "cli/watch/submit.h"

#include <poll.h>
#include <unistd.h>

#include "base/path.h"
#include "base/say.h"
#include "base/terminal.h"
#include "cli/submitting.h"
#include "report/remarks.h"
#include "solve/test.h"
#include "workspace/cases.h"
#include "workspace/events.h"
#include "workspace/history.h"

enum { EXAMPLE_LINES = 8 };

int watch_read_key(void) {
    unsigned char key;
    return read(STDIN_FILENO, &key, 1) == 1 ? key : EOF;
}

static bool has_key_within(int milliseconds) {
    return poll(&(struct pollfd){STDIN_FILENO, POLLIN}, 1, milliseconds) > 0;
}

static bool is_confirmed(const Submission *submission) {
    remarks_say_warnings(submission->warnings);
    if (submission->is_guess) say_warning("the answer is only a guess from the program's output");
    const char *answer =
        submission->is_last_star ? "the claim to the last star" : terminal_line(submission->answer);
    say_clear_progress();
    // A key that was typed or pasted before the question was shown is no answer to it.
    while (has_key_within(0) && watch_read_key() != EOF) continue;
    printf("Submit %s for %s part %d%s? [y/N] ", terminal_paint(stdout, STYLE_BOLD, answer),
           puzzle_id_text(submission->id), submission->part,
           submission->warnings.len > 0 ? ", despite the warnings" : "");
    fflush(stdout);
    int key = watch_read_key();
    bool yes = key == 'y' || key == 'Y';
    puts(yes ? "yes" : "no");
    fflush(stdout);
    return yes;
}

// False if the user has pressed a key instead. Enter does not count, since many type it after a y.
static bool sit_out_lock_out(const Submission *submission) {
    for (int64_t left; (left = history_lock_out_s(&submission->own)) > 0;) {
        say_progress("locked out: submitting in %s; a key or a save cancels", events_span(left));
        if (!has_key_within(250) || watch_read_key() == '\n') continue;
        say("Nothing was submitted.");
        return false;
    }
    say_clear_progress();
    return true;
}

static void print_example(const Case *example) {
    Expected expected = example->expected[1];
    printf("\n%s\n",
           terminal_line(str_format("%s should give %s for part 2%s:", path_shown(example->path),
                                    expected.text.data,
                                    expected.trust == TRUST_GUESSED ? ", going by the page" : "")));
    int shown = 0, columns = terminal_size(stdout).columns - 4;
    str_each_line(line, example->input) {
        const char *text =
            shown == EXAMPLE_LINES ? "…" : terminal_fit(terminal_line(line), columns);
        printf("    %s\n", terminal_paint(stdout, STYLE_CYAN, text));
        if (shown++ == EXAMPLE_LINES) break;
    }
}

static void print_examples_of_part_two(const Workspace *workspace, const Module *module) {
    Cases examples = test_examples_of(workspace, module);
    bool any = false;
    vec_each(example, &examples) {
        if (!str_starts(example->name, FIRST_EXAMPLE) || !case_read(example, &(Error){0}) ||
            example->expected[1].trust == TRUST_NONE)
            continue;
        print_example(example);
        any = true;
    }
    if (!any)
        say("\nNo example has an answer for part 2 yet: write it as part2 in %s.",
            path_shown(case_of_user(workspace, module->id, FIRST_EXAMPLE).ini.path));
}

bool watch_offer(const Context *context, const Build *build, Result *result,
                 const SolveOptions *options, Submission *submission) {
    const Workspace *workspace = &context->workspace;
    Error error = {EXIT_USAGE, "not submitted: --offline forbids it"};
    // The .ini may have gained a verdict since the run.
    if (args_has(context->args, OPT_OFFLINE) || !case_read_ini(&result->input_case, &error)) {
        say_error(&error);
        return false;
    }
    SubmitOptions wishes = submitting_options(context->args);
    wishes.wait = true; // for a lock-out that only the site knows of
    *submission = submission_start(workspace, result->module.id, &result->input_case, wishes);
    if (submission_take_computed(workspace, build, result, options, submission, &error))
        return is_confirmed(submission) && sit_out_lock_out(submission);
    say_error(&error);
    return false;
}

void watch_send(const Context *context, const Module *module, Submission *submission) {
    if (submitting_send(context, submission) == EXIT_FINE && submission->part == 1 &&
        !events_is_final_day(&context->workspace, submission->id))
        print_examples_of_part_two(&context->workspace, module);
}
