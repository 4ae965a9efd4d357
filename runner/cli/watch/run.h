// What `aoc watch` does after one save. It happens in a fork, so that the next save can simply end
// it, and so that nothing that goes wrong in it ends the watch.
#pragma once

#include "cli/args.h"

typedef struct {
    const Args *args;
    bool has_keys; // if set, the run waits after its work, ready to submit its answer
    bool examples_only;
    int keys; // a pipe on which the watch passes on keys
    int news; // a pipe for the messages below
} WatchRun;

// Each message ends with a NUL. An absolute path is a file that the build read or looked for.
#define NEWS_BUILT "built"   // there are no more such paths
#define NEWS_READY "ready"   // it has printed everything, and waits for the key that submits
#define NEWS_AGREED "agreed" // it is about to send an answer, and waits for KEY_SEND

// After the watch has sent KEY_SEND, it lets no save end the run until the next NEWS_READY.
enum { KEY_SUBMIT = 's', KEY_SEND = '\0' };

int watch_run(const WatchRun *run);
