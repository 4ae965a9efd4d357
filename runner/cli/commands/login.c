#include <stdlib.h>
#include <unistd.h>

#include "base/file.h"
#include "base/say.h"
#include "base/terminal.h"
#include "cli/commands.h"
#include "cli/prompt.h"
#include "cli/stop.h"
#include "site/account.h"
#include "site/contact.h"

static const char WHERE_TO_FIND[] =
    "aoc acts for you on the site with your session cookie. To find it:\n"
    "  1. Log in at https://adventofcode.com in a browser.\n"
    "  2. Open the developer tools (F12), and in them Storage (Firefox, Safari)\n"
    "     or Application (Chrome, Edge), and then Cookies.\n"
    "  3. Copy the value of the cookie named 'session'.\n"
    "It is as good as a password, so show it to nobody.\n";

static Cookie read_cookie(void) {
    Error error;
    Str pasted;
    if (isatty(STDIN_FILENO)) {
        say("%s", WHERE_TO_FIND);
        pasted = prompt_secret("Paste the cookie (it will not show): ");
    } else if (!file_read_text("-", &pasted, &error)) {
        stop(&error);
    }
    Cookie cookie = {.source = COOKIE_PASTED};
    const char *fault = cookie_parse(pasted, &cookie.value);
    if (!fault) return cookie;
    cookie_blame(&cookie, fault, &error);
    stop(&error);
}

static void save_contact(Str contact) {
    Error error;
    if (!contact_save(contact, &error)) stop(&error);
}

static void ask_for_contact(const Cookie *cookie) {
    Error error;
    const char *known;
    if (!contact_load(&known, &error)) stop(&error);
    if (*known) return;
    if (!isatty(STDIN_FILENO)) {
        say("The site's author asks that requests name a contact: 'aoc login --contact' sets one.");
        return;
    }
    say("The site's author asks that requests name a contact, in case a tool misbehaves.");
    Str contact = prompt_line("Your e-mail or web address (Enter for none): ");
    const char *fault =
        str_contains(contact, cookie->value) ? "that is the cookie again" : contact_fault(contact);
    if (fault)
        say_warning("no contact was saved: %s", fault);
    else if (contact.len > 0)
        save_contact(contact);
}

static const char *name_of(const Cookie *cookie) {
    Error error;
    Account account;
    if (!account_check(cookie, &account, &error)) stop(&error);
    return terminal_line(account.name);
}

static void log_in(bool offline) {
    Cookie cookie = read_cookie();
    ask_for_contact(&cookie);
    Str checked = offline ? str_of("The site was not asked whether the cookie is good")
                          : str_format("Logged in as %s", name_of(&cookie));
    Error error;
    if (!file_write_private(cookie_path(), str_format("%s\n", cookie.value), &error)) stop(&error);
    printf("%s. The cookie is saved in %s.\n", checked.data, terminal_line(str_of(cookie_path())));
    if (!str_eq(cookie_source(), cookie_path()))
        say_warning("the variable %s hides this cookie: unset it", cookie_source());
}

static int login(const Args *args) {
    // The usual message for an unexpected word would repeat it.
    if (args->operands.len > 0)
        stop_usage("other users can see a command line: run 'aoc login' alone and paste the "
                   "cookie, or pipe it in");
    if (args_has(args, OPT_CONTACT)) {
        Str contact = str_trim(str_of(args_text(args, OPT_CONTACT, "")));
        if (contact_fault(contact)) stop_usage("%s", contact_fault(contact));
        save_contact(contact);
    }
    if (args_has(args, OPT_CHECK)) {
        const char *name = name_of(NULL);
        printf("Logged in as %s, with the cookie in %s.\n", name,
               terminal_line(str_of(cookie_source())));
    } else {
        log_in(args_has(args, OPT_OFFLINE));
    }
    return EXIT_FINE;
}

const Command command_login = {
    .name = "login",
    .operands = "",
    .most_operands = -1,
    .summary = "store your session cookie",
    .description = "Asks for the value of the cookie 'session' that your browser has for\n"
                   "adventofcode.com, or reads it from standard input. If the site accepts it,\n"
                   "it is saved outside the workspace, for you alone to read.",
    .options =
        (const Option[]){
            {OPT_CONTACT, "ADDRESS", "how the site's author can reach you; sent with requests"},
            {OPT_CHECK, NULL, "ask for no cookie, but check the one that is in use"},
            OPTION_OFFLINE,
            {0},
        },
    .run = login,
};
