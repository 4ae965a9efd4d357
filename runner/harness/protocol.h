// The private protocol between `aoc` and a day program. The request is in the environment, so that
// it survives a debugger and leaves argv to a program with its own main(). The input is on stdin,
// already decoded. Reports come back on a pipe of their own, so that a day may print freely.
#pragma once

#include <aoc/base.h>

// The request. Every variable is optional: with none, a day program runs on stdin and prints.
#define ASK_TASK "AOC_DAY_TASK"           // a TaskKind
#define ASK_PARTS "AOC_DAY_PARTS"         // bit 0 for part 1, bit 1 for part 2
#define ASK_INPUT "AOC_DAY_INPUT"         // a file to open as stdin
#define ASK_PARAMS "AOC_DAY_PARAMS"       // how many; each is NAME=VALUE in ASK_PARAMS "_0" and on
#define ASK_REPORTS "AOC_DAY_REPORTS"     // a descriptor
#define ASK_PRODUCT "AOC_DAY_PRODUCT"     // a descriptor for a generated input, or main()'s stdout
#define ASK_EXPECTED "AOC_DAY_EXPECTED"   // with "_1" or "_2": a descriptor, read for `.check`
#define ASK_CLAIM "AOC_DAY_CLAIM"         // the same: an answer to check in place of the day's own
#define ASK_MEMORY "AOC_DAY_MEMORY"       // the arena's limit in bytes
#define ASK_STACK "AOC_DAY_STACK"         // the size of its stack in bytes
#define ASK_SILENT "AOC_DAY_SILENT"       // 1 if nobody will see what it prints
#define ASK_PEAKS "AOC_DAY_PEAKS"         // 1 to measure memory
#define ASK_BACKTRACE "AOC_DAY_BACKTRACE" // 1 to abort on misuse, for a sanitizer or debugger
#define ASK_NO_FORK "AOC_DAY_NO_FORK"     // 1 to start afresh for part 2, as debuggers can follow
#define ASK_SCRIBBLE "AOC_DAY_SCRIBBLE"   // 1 for a pattern in what containers grow by
#define ASK_OLD_ITEMS "AOC_DAY_OLD_ITEMS" // 1 to trace reads of them, and not of unset memory
#define ASK_STOP_AT "AOC_DAY_STOP_AT"     // the line at which narrowing ends the day
#define ASK_LEADS "AOC_DAY_LEADS"         // report narrowing into unsigned types this wide
#define ASK_BUDGET "AOC_DAY_BUDGET"       // nanoseconds to sample for
#define ASK_PROFILE "AOC_DAY_PROFILE"     // PROFILE_* bits
#define ASK_SEED "AOC_DAY_SEED"
#define ASK_SIZE "AOC_DAY_SIZE" // 0 for the day's sample size

// How a warning starts that ASK_LEADS has brought.
#define LEAD_MARK "unless it is meant: "

// The messages with which a BUILD_TRACED stops. The first is only the start of one.
#define READ_OF_OLD_ITEM "this reads an old copy of an item"
#define READ_OF_UNSET "this reads memory that was never set: give it a value first"

typedef enum {
    TASK_RUN,
    TASK_SAMPLE,
    TASK_REPEAT, // repeat the day in one process if it can be, and otherwise run it once
    TASK_GENERATE,
    TASK_SHOW,
} TaskKind;

// Steps 1 and 2 are the parts. Generating, showing and a program's own main() count as step 1.
enum { STEP_PREPARE = 0, STEP_TOTAL = 3, STEP_COUNT = 4 };

typedef enum {
    // kind             numbers                              texts
    REPORT_HELLO,    // sample size; the flags are DAY_*
    REPORT_BEGIN,    // process id
    REPORT_DONE,     // ns, peak bytes; the flags are DONE_*  answer, note, picture
    REPORT_FAILURE,  // AocFailureKind, line                 message, source file, parameter
    REPORT_ENDED,    // the wait status of a part's fork
    REPORT_PARAM,    //                                      name, value
    REPORT_PROGRESS, // done, total                          remark
    REPORT_SAMPLES,  // median ns, least ns, count, and the step of a coarse clock
    REPORT_FRAME,    // width, height, x, y                  cells, palette, caption
    REPORT_WARNING,  // line                                 message, source file
    REPORT_STACK,    // as its flags say, which are STACK_*  addresses
    REPORT_FREED,    // a block that was held, and its new address or 0; see STACK_ARENA
    REPORT_KINDS,
} ReportKind;

enum { DAY_OWN_MAIN = 1, DAY_CHECKS = 2, DAY_GENERATES = 4, DAY_SHOWS = 8, DAY_PREPARES = 16 };
enum { DONE_UNSOLVED = 1, DONE_APPROXIMATE = 2, DONE_CHECKED = 4, DONE_CHECK_PASSED = 8 };
enum { DONE_NO_RETURN = 16 }; // with DONE_UNSOLVED: the part ended without a `return`
enum { PROFILE_TIME = 1, PROFILE_MEMORY = 2, PROFILE_OFTEN = 4 }; // the last for more ticks

// A stack is uint32_t addresses in the program's file, the innermost first; 0 is one in a library.
enum { STACK_FRAMES = 64 };
enum {
    // flag                   numbers
    STACK_LAST = 1,        // errno. The day failed or was stopped here
    STACK_TICK = 2,        // the nanoseconds that it stands for
    STACK_TAKEN = 4,       // the bytes that it stands for, and the size of the block
    STACK_HELD = 8,        // the same and the block's address, for a REPORT_FREED to name
    STACK_ARENA = 16,      // with those two. In the arena, all from that address on is freed
    STACK_NO_UNWINDER = 32 // with any: it has no more than the interrupted instruction
};

// Makes a day send its last stack and die.
#define STOP_SIGNAL SIGXCPU

enum { REPORT_MAGIC = 0x0A0C0001, REPORT_TEXTS = 3 };

// On the pipe: this, and then the bytes of each text.
typedef struct {
    uint32_t magic, kind, step, flags;
    int64_t numbers[4];
    int64_t lengths[REPORT_TEXTS];
} ReportHeader;

typedef struct {
    ReportKind kind;
    int step;
    unsigned flags;
    int64_t numbers[4];
    AocStr texts[REPORT_TEXTS];
} Report;
