// aoc-site makes one request, as wire.h describes. One process for each request also means a fresh
// connection: on a reused one libcurl would repeat a POST whose reply is lost.

#include <aoc/strbuf.h>
#include <curl/curl.h>
#include <stdio.h>
#include <stdlib.h>
#include <strings.h>
#include <unistd.h>

#include "site/aoc_site_address.h"
#include "site/wire.h"

enum { CONNECT_TIMEOUT_MS = 10000, BODY_LIMIT = WIRE_BODY_LIMIT_MIB << 20 };

typedef struct {
    const char *fields[WIRE_FIELDS];
    pid_t parent;
    WireHead head;
    StrBuf body;
    char trouble[CURL_ERROR_SIZE];
} Exchange;

static bool read_request(Exchange *exchange) {
    for (int i = 0; i < WIRE_FIELDS; i++) {
        StrBuf field = {0};
        for (int byte; (byte = getchar()) != '\0'; strbuf_put(&field, (char)byte))
            if (byte == EOF) return false;
        exchange->fields[i] = strbuf_str(&field).data;
    }
    return true;
}

static size_t on_body(const char *data, size_t size, size_t count, void *context) {
    StrBuf *body = context;
    Str piece = {data, (ptrdiff_t)(size * count)};
    if (body->len + piece.len > BODY_LIMIT) return 0;
    strbuf_add(body, piece);
    return size * count;
}

static size_t on_header(const char *data, size_t size, size_t count, void *context) {
    WireHead *head = context;
    Str value = {data, (ptrdiff_t)(size * count)};
    if (strcasecmp(str_cstr(str_cut(&value, ":")), "date") == 0) {
        time_t date = curl_getdate(str_cstr(value), NULL);
        head->date = date > 0 ? date : 0;
    }
    return size * count;
}

// Gives up the request if aoc has been killed, since SIGKILL leaves it no chance to end us.
static int on_progress(void *context, curl_off_t to_get, curl_off_t got, curl_off_t to_send,
                       curl_off_t sent) {
    (void)to_get, (void)got, (void)to_send, (void)sent;
    return getppid() != ((const Exchange *)context)->parent;
}

static const char *form_of(CURL *curl, const char *const *fields) {
    char *answer = curl_easy_escape(curl, fields[WIRE_ANSWER], 0);
    if (!answer) exit(EXIT_FAILURE);
    Str form = str_format("level=%s&answer=%s", fields[WIRE_PART], answer);
    curl_free(answer);
    return form.data;
}

static void set_request(CURL *curl, const Exchange *exchange) {
    const char *const *fields = exchange->fields;
    Str url = str_format("%s%s", fields[WIRE_SITE], fields[WIRE_PATH]);
    curl_easy_setopt(curl, CURLOPT_URL, url.data);
    curl_easy_setopt(curl, CURLOPT_USERAGENT, fields[WIRE_USER_AGENT]);
    curl_easy_setopt(curl, CURLOPT_TIMEOUT_MS, strtol(fields[WIRE_TIMEOUT_MS], NULL, 10));
    curl_easy_setopt(curl, CURLOPT_CONNECTTIMEOUT_MS, (long)CONNECT_TIMEOUT_MS);
    if (*fields[WIRE_COOKIE])
        curl_easy_setopt(curl, CURLOPT_COOKIE, str_format("session=%s", fields[WIRE_COOKIE]).data);
    if (*fields[WIRE_ANSWER]) curl_easy_setopt(curl, CURLOPT_POSTFIELDS, form_of(curl, fields));
    if (exchange->head.is_loopback) curl_easy_setopt(curl, CURLOPT_PROXY, "");

    // The curl command reads these, but its library does not.
    const char *authorities = getenv("CURL_CA_BUNDLE");
    if (!authorities || !*authorities) authorities = getenv("SSL_CERT_FILE");
    if (authorities && *authorities) curl_easy_setopt(curl, CURLOPT_CAINFO, authorities);
}

static void set_receivers(CURL *curl, Exchange *exchange) {
    curl_easy_setopt(curl, CURLOPT_ERRORBUFFER, exchange->trouble);
    curl_easy_setopt(curl, CURLOPT_MAXFILESIZE, (long)BODY_LIMIT);
    curl_easy_setopt(curl, CURLOPT_WRITEFUNCTION, on_body);
    curl_easy_setopt(curl, CURLOPT_WRITEDATA, &exchange->body);
    curl_easy_setopt(curl, CURLOPT_HEADERFUNCTION, on_header);
    curl_easy_setopt(curl, CURLOPT_HEADERDATA, &exchange->head);
    curl_easy_setopt(curl, CURLOPT_XFERINFOFUNCTION, on_progress);
    curl_easy_setopt(curl, CURLOPT_XFERINFODATA, exchange);
    curl_easy_setopt(curl, CURLOPT_NOPROGRESS, 0L);
}

// No one figure tells. From 8.21 on, libcurl sets the pre-transfer time after a failure to connect
// as well; and the size of the request also counts a CONNECT that was sent to a proxy.
static bool may_have_arrived(CURL *curl, CURLcode code) {
    curl_off_t ready_us = 0;
    long request_size = 0, proxy_status = 0;
    curl_easy_getinfo(curl, CURLINFO_PRETRANSFER_TIME_T, &ready_us);
    curl_easy_getinfo(curl, CURLINFO_REQUEST_SIZE, &request_size);
    curl_easy_getinfo(curl, CURLINFO_HTTP_CONNECTCODE, &proxy_status);
    return ready_us > 0 && request_size > 0 && proxy_status < 300 &&
           code != CURLE_SSL_CONNECT_ERROR && code != CURLE_PEER_FAILED_VERIFICATION;
}

static void fill_head(CURL *curl, CURLcode code, WireHead *head) {
    long status = 0;
    curl_off_t retry_after = 0;
    const char *type = NULL;
    curl_easy_getinfo(curl, CURLINFO_RESPONSE_CODE, &status);
    curl_easy_getinfo(curl, CURLINFO_RETRY_AFTER, &retry_after);
    curl_easy_getinfo(curl, CURLINFO_CONTENT_TYPE, &type);
    head->failed = code != CURLE_OK;
    head->status = head->failed ? 0 : status;
    head->retry_after_s = retry_after;
    head->is_html = type && strncasecmp(type, "text/html", strlen("text/html")) == 0;
    head->was_sent = may_have_arrived(curl, code);
}

static Str explain(CURLcode code, const Exchange *exchange) {
    const char *detail = *exchange->trouble ? exchange->trouble : curl_easy_strerror(code);
    switch (code) {
    case CURLE_WRITE_ERROR:
    case CURLE_FILESIZE_EXCEEDED:
        return str_format("the site's reply is larger than the limit of %d MiB",
                          WIRE_BODY_LIMIT_MIB);
    case CURLE_OPERATION_TIMEDOUT: return str_format("the site took too long (%s)", detail);
    case CURLE_PEER_FAILED_VERIFICATION:
        return str_format("the site's certificate does not verify (%s)", detail);
    default:
        return str_format(exchange->head.was_sent ? "the site's reply was cut off (%s)"
                                                  : "the site cannot be reached (%s)",
                          detail);
    }
}

// Returns what follows the head on stdout.
static Str perform(Exchange *exchange) {
    CURL *curl = curl_easy_init();
    if (!curl) exit(EXIT_FAILURE);
    set_request(curl, exchange);
    set_receivers(curl, exchange);
    CURLcode code = curl_easy_perform(curl);
    fill_head(curl, code, &exchange->head);
    curl_easy_cleanup(curl);
    curl_global_cleanup();
    return exchange->head.failed ? explain(code, exchange) : strbuf_str(&exchange->body);
}

int main(void) {
    Exchange exchange = {.parent = getppid()};
    if (isatty(STDIN_FILENO) || !read_request(&exchange)) {
        fputs("aoc-site is a part of aoc, and is of no use alone\n", stderr);
        return EXIT_FAILURE;
    }
    const char *fault =
        aoc_site_address_fault(exchange.fields[WIRE_SITE], &exchange.head.is_loopback);
    exchange.head.failed = fault != NULL;
    Str rest = fault                         ? str_of(fault)
               : *exchange.fields[WIRE_PATH] ? perform(&exchange)
                                             : str_of("");
    fwrite(&exchange.head, sizeof exchange.head, 1, stdout);
    fwrite(rest.data, 1, (size_t)rest.len, stdout);
    return fflush(stdout) == 0 && !ferror(stdout) ? EXIT_SUCCESS : EXIT_FAILURE;
}
