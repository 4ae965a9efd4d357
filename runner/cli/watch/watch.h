// `aoc watch`. Its loop starts a run, and waits for a save, a key or news from that run. The run is
// a fork, so that the next save can simply end it, and nothing that goes wrong in it ends the
// watch.
#pragma once

#include "cli/select.h"
#include "watch/saves.h"

// Returns when the user quits. Keys work only if both stdin and stdout are a terminal.
void watch_loop(const Context *context, SavesOptions options);

typedef struct {
    const Args *args;
    bool has_keys; // if set, the run waits after its work, ready to submit its answer
    bool examples_only;
    int keys; // a pipe on which the loop passes on keys
    int news; // a pipe for the messages below
} WatchRun;

// Each message ends with a NUL. An absolute path is a file that the build read or looked for.
#define NEWS_BUILT "built"   // there are no more such paths
#define NEWS_READY "ready"   // it has printed everything, and waits for KEY_SUBMIT
#define NEWS_ASKING "asking" // it counts down a lock-out, which a key or a save may cancel
#define NEWS_AGREED "agreed" // it is about to send an answer, and waits for KEY_SEND
#define NEWS_STALE "stale"   // the answer that it showed has turned out to be out of date

// After the loop has sent KEY_SEND, it lets no save end the run until the next message.
enum { KEY_SUBMIT = 's', KEY_SEND = '\0' };

// What the fork does.
int watch_run(const WatchRun *run);

// The next key on stdin, or EOF.
int watch_read_key(void);
