// Lets a day be played from the keyboard.
#pragma once

#include "model/sink.h"

// Makes a live_sink() lend the terminal to a day that uses /dev/tty.
void play_allow(Sink *sink);
