#include <stdio.h>

void print_words(char **words) {
    printf("Part 2: ");
    for (; *words; words++) {
        for (char *c = *words; *c; c++) putchar(*c == ' ' ? '_' : *c);
        putchar(words[1] ? '/' : '\n');
    }
}
