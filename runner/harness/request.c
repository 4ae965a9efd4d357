#include <aoc/strbuf.h>
#include <errno.h>
#include <stdlib.h>
#include <sys/uio.h>
#include <unistd.h>

#include "harness.h"

// With str_to_int(), every first run would compile the toolkit's parsers.
int64_t request_number(const char *name, int64_t fallback) {
    const char *text = getenv(name);
    return text && *text ? strtoll(text, NULL, 10) : fallback;
}

bool request_has_part(int part) { return request_number(ASK_PARTS, 3) & part; }

// A file is read exactly to size, so that a sanitizer guards its end; and it is left rewound, for
// a day that would rather use scanf().
static Str read_all(int fd) {
    off_t size = lseek(fd, 0, SEEK_END);
    lseek(fd, 0, SEEK_SET);
    StrBuf bytes = {0};
    if (size > 0) bytes = (StrBuf){arena_alloc_raw(size + 1, 1, 64), 0, size + 1};
    while (size <= 0 || bytes.len < size) {
        ptrdiff_t room = size > 0 ? size - bytes.len : 65536;
        ssize_t got = readv(fd, &(struct iovec){strbuf_reserve(&bytes, room), (size_t)room}, 1);
        if (got == 0) break;
        if (got < 0)
            aoc_fail((AocFailure){.kind = AOC_REJECTED}, "cannot read the input: %s",
                     strerror(errno));
        bytes.len += got;
    }
    lseek(fd, 0, SEEK_SET);
    return strbuf_str(&bytes);
}

Str request_text(const char *name, int part) {
    int64_t fd = request_number(str_format("%s_%d", name, part).data, -1);
    return fd < 0 ? (Str){0} : read_all((int)fd);
}

Puzzle *request_puzzle(TaskKind task) {
    AocHost *host = arena_new(AocHost, 1);
    host->param_count = request_number(ASK_PARAMS, 0);
    host->params = arena_new(AocParam, host->param_count);
    for (ptrdiff_t i = 0; i < host->param_count; i++) {
        Str value = str_of(getenv(str_format(ASK_PARAMS "_%td", i).data));
        host->params[i].name = str_cstr(str_cut(&value, "="));
        host->params[i].value = str_cstr(value);
    }
    Puzzle *puzzle = arena_new(Puzzle, 1);
    puzzle->host = host;
    puzzle->input = task == TASK_GENERATE ? str_of("") : read_all(STDIN_FILENO);
    return puzzle;
}
