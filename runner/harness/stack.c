// The runner asks the system to give a day a large stack, but macOS allows the first thread only
// 64 MiB, and a shell may have set a hard limit. Neither applies to the stack of a new thread.
#include <pthread.h>
#include <stdlib.h>
#include <sys/resource.h>

#include "harness.h"

// As wide as the gap that Linux keeps below a stack, so that a large frame does not step over it.
enum { GUARD_BYTES = 1 << 20 };

typedef struct {
    int (*function)(int, char **, char **);
    int argc;
    char **argv, **environment;
} Call;

static bool moved;

bool stack_has_moved(void) { return moved; }

static void *call_and_exit(void *argument) {
    const Call *call = argument;
    moved = true;
    trace_move_to_thread();
    exit(call->function(call->argc, call->argv, call->environment));
}

void stack_move_if_small(int (*function)(int, char **, char **), int argc, char **argv,
                         char **environment) {
    size_t wanted = (size_t)request_number(ASK_STACK, 0);
    struct rlimit limit;
    if (getrlimit(RLIMIT_STACK, &limit) != 0 || limit.rlim_cur >= wanted) return;

    pthread_attr_t attributes;
    pthread_attr_init(&attributes);
    pthread_attr_setstacksize(&attributes, wanted);
    pthread_attr_setguardsize(&attributes, GUARD_BYTES);
    Call call = {function, argc, argv, environment};
    pthread_t thread;
    if (pthread_create(&thread, &attributes, call_and_exit, &call) == 0) {
        pthread_join(thread, NULL);
        pthread_exit(NULL); // the day's main() called that too, and left other threads to finish
    }
    pthread_attr_destroy(&attributes);
}
