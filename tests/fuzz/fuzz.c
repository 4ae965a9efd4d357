// libFuzzer's entry points. FUZZ_TARGET names the target, so that one program serves for all.
#include "fuzz.h"

#include <aoc/host.h>
#include <setjmp.h>

#include "workspace/input.h"

int LLVMFuzzerInitialize(int *argc, char ***argv);
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static void (*target)(Str);
static Str day_input; // while a day reads it
static jmp_buf rejection;

static void on_failure(const AocFailure *failure) {
    if (failure->kind == AOC_REJECTED && day_input.data) {
        int64_t line = aoc_rejected_line(failure, day_input);
        if (*failure->message && line >= 0 && line <= fuzz_count(day_input, '\n'))
            longjmp(rejection, 1);
    }
    fprintf(stderr, "%s:%lld: %s\n", failure->file ? failure->file : "input",
            (long long)failure->line, failure->message);
    abort();
}

void fuzz_as_day(Str bytes, void (*read)(Str input)) {
    day_input = utf8_from_file(bytes);
    if (input_check("input.txt", day_input, &(Error){0})) {
        if (setjmp(rejection) == 0) read(day_input);
    }
    day_input = (Str){0};
}

ptrdiff_t fuzz_count(Str text, char byte) {
    ptrdiff_t count = 0;
    for (ptrdiff_t i = 0; i < text.len; i++) count += text.data[i] == byte;
    return count;
}

bool fuzz_is_printable(Str text) {
    while (text.len > 0) {
        int32_t code = utf8_next(&text);
        if ((code < ' ' && code != '\n' && code != '\t') || (code >= 0x7F && code < 0xA0))
            return false;
    }
    return true;
}

// NOLINTNEXTLINE(readability-non-const-parameter): libFuzzer's signature
int LLVMFuzzerInitialize(int *argc, char ***argv) {
    (void)argc, (void)argv;
#define CHOOSE_TARGET(name) \
    if (str_eq(getenv("FUZZ_TARGET"), #name)) target = fuzz_##name;
    EACH_TARGET(CHOOSE_TARGET)
    if (!target) aoc_misuse(AOC_HERE, "FUZZ_TARGET does not name a target");
    aoc_on_failure(on_failure);
    return 0;
}

// Like a file that was read, the bytes are followed by a NUL.
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    ArenaMark mark = arena_mark();
    target((Str){str_cstr((Str){(const char *)data, (ptrdiff_t)size}), (ptrdiff_t)size});
    arena_release(mark);
    return 0;
}
