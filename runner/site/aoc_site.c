// aoc-site makes one request, as wire.h describes. One process for each request also means a fresh
// connection: on a reused one libcurl would repeat a POST whose reply is lost.

#include <aoc/strbuf.h>
#include <curl/curl.h>
#include <stdio.h>
#include <stdlib.h>
#include <strings.h>
#include <unistd.h>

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

// An aoc that was killed outright could not take us with it.
static int on_progress(void *context, curl_off_t to_get, curl_off_t got, curl_off_t to_send,
                       curl_off_t sent) {
    (void)to_get, (void)got, (void)to_send, (void)sent;
    return getppid() != ((const Exchange *)context)->parent;
}

static void set_request(CURL *curl, const Exchange *exchange) {
    const char *const *fields = exchange->fields;
    curl_easy_setopt(curl, CURLOPT_URL, fields[WIRE_URL]);
    curl_easy_setopt(curl, CURLOPT_USERAGENT, fields[WIRE_USER_AGENT]);
    curl_easy_setopt(curl, CURLOPT_TIMEOUT_MS, strtol(fields[WIRE_TIMEOUT_MS], NULL, 10));
    curl_easy_setopt(curl, CURLOPT_CONNECTTIMEOUT_MS, (long)CONNECT_TIMEOUT_MS);
    if (*fields[WIRE_COOKIE])
        curl_easy_setopt(curl, CURLOPT_COOKIE, str_format("session=%s", fields[WIRE_COOKIE]).data);
    if (*fields[WIRE_FORM]) curl_easy_setopt(curl, CURLOPT_POSTFIELDS, fields[WIRE_FORM]);
    if (*fields[WIRE_NO_PROXY]) curl_easy_setopt(curl, CURLOPT_PROXY, "");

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

static void fill_head(CURL *curl, CURLcode code, WireHead *head) {
    long status = 0;
    curl_off_t retry_after = 0, ready_us = 0;
    const char *type = NULL;
    curl_easy_getinfo(curl, CURLINFO_RESPONSE_CODE, &status);
    curl_easy_getinfo(curl, CURLINFO_RETRY_AFTER, &retry_after);
    curl_easy_getinfo(curl, CURLINFO_PRETRANSFER_TIME_T, &ready_us);
    curl_easy_getinfo(curl, CURLINFO_CONTENT_TYPE, &type);
    head->status = code == CURLE_OK ? status : 0;
    head->retry_after_s = retry_after;
    head->is_html = type && strncasecmp(type, "text/html", strlen("text/html")) == 0;
    head->was_sent = ready_us > 0 && code != CURLE_COULDNT_CONNECT &&
                     code != CURLE_COULDNT_RESOLVE_HOST && code != CURLE_PEER_FAILED_VERIFICATION;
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

int main(void) {
    Exchange exchange = {.parent = getppid()};
    if (isatty(STDIN_FILENO) || !read_request(&exchange)) {
        fputs("aoc-site is a part of aoc, and is of no use alone\n", stderr);
        return EXIT_FAILURE;
    }
    CURL *curl = curl_easy_init();
    if (!curl) return EXIT_FAILURE;
    set_request(curl, &exchange);
    set_receivers(curl, &exchange);
    CURLcode code = curl_easy_perform(curl);
    fill_head(curl, code, &exchange.head);
    curl_easy_cleanup(curl);
    curl_global_cleanup();

    Str rest = exchange.head.status ? strbuf_str(&exchange.body) : explain(code, &exchange);
    fwrite(&exchange.head, sizeof exchange.head, 1, stdout);
    fwrite(rest.data, 1, (size_t)rest.len, stdout);
    return fflush(stdout) == 0 && !ferror(stdout) ? EXIT_SUCCESS : EXIT_FAILURE;
}
