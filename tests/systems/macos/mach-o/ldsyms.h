// The part of macOS's header that the harness uses. ../../macos.c has the stand-in.
#pragma once

extern const char _mh_execute_header;
