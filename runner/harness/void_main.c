// Linked only into a program with a `void main`, which the runner compiles under another name. Such
// a program would otherwise end with whatever exit status a register happened to hold.
#include <aoc/base.h>

void void_main(int argc, char **argv, char **environment) AOC_LINK(void_main);

int main(int argc, char **argv, char **environment) {
    void_main(argc, argv, environment);
    return 0;
}
