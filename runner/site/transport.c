#include "site/transport.h"

#include <aoc/strbuf.h>
#include <unistd.h>

#include "base/file.h"
#include "base/process.h"
#include "base/text.h"
#include "workspace/resources.h"

static Str encode(const SiteRequest *request) {
    const char *fields[WIRE_FIELDS] = {
        [WIRE_SITE] = request->site,
        [WIRE_PATH] = request->path,
        [WIRE_COOKIE] = request->cookie,
        [WIRE_USER_AGENT] = request->user_agent,
        [WIRE_PART] = text_format("%d", request->part),
        [WIRE_ANSWER] = request->answer,
        [WIRE_TIMEOUT_MS] = text_format("%lld", (long long)request->timeout_ms),
    };
    StrBuf wire = {0};
    for (int i = 0; i < WIRE_FIELDS; i++) {
        strbuf_add(&wire, fields[i]);
        strbuf_put(&wire, '\0');
    }
    return strbuf_str(&wire);
}

// The read end of a pipe that holds `bytes`. Cookies, contacts and answers are limited to lengths
// that fit in its buffer together.
static bool filled_pipe(Str bytes, int *fd, Error *error) {
    int ends[2];
    if (!process_pipe(ends, error)) return false;
    bool filled = file_write_fd(ends[1], bytes) || error_system(error, "write", "a pipe");
    close(ends[1]);
    if (!filled) close(ends[0]);
    *fd = ends[0];
    return filled;
}

static bool run_helper(Process *helper, Str *output, Error *error) {
    int ends[2];
    if (!process_pipe(ends, error)) return false;
    helper->out = ends[1];
    bool started = process_start(helper, error);
    close(ends[1]);
    bool read = started && file_read_fd(ends[0], "the reply", output, error);
    close(ends[0]);
    if (!started) return false;
    int status = process_wait(helper);
    return read &&
           ((status == 0 && output->len >= (ptrdiff_t)sizeof(WireHead)) ||
            error_set(error, EXIT_SITE, "%s %s", helper->argv.items[0], process_describe(status)));
}

bool transport_send(const SiteRequest *request, Reply *reply, Error *error) {
    *reply = (Reply){0};
    Process helper = {0};
    words_add(&helper.argv, resources_program("aoc-site"));
    if (!filled_pipe(encode(request), &helper.in, error)) return false;
    Str output;
    bool ran = run_helper(&helper, &output, error);
    close(helper.in);
    if (!ran) {
        reply->head.was_sent = helper.pid > 0;
        error->status = EXIT_SITE;
        return false;
    }
    memcpy(&reply->head, output.data, sizeof reply->head);
    reply->body = str_slice(output, sizeof reply->head, output.len);
    return !reply->head.failed || error_set(error, EXIT_SITE, "%.*s", STR_ARG(reply->body));
}

bool transport_check_address(const char *site, bool *is_loopback, Error *error) {
    Reply reply;
    bool accepted = transport_send(&(SiteRequest){site}, &reply, error);
    *is_loopback = reply.head.is_loopback;
    return accepted;
}
