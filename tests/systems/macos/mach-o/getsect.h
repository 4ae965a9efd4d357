// The part of macOS's header that the harness uses. ../../macos.c has the stand-ins.
#pragma once

#include <stdint.h>

uint8_t *getsegmentdata(const void *header, const char *segment, unsigned long *size);
uint8_t *getsectiondata(const void *header, const char *segment, const char *section,
                        unsigned long *size);
