// Whether this program has been stopped and continued, as by Ctrl-Z and `fg`. See posix/ and windows/.
#pragma once

namespace cornerstone::match {

// Call before any other thread is started.
void watch_for_continuation();

// True once for each continuation, from the moment when any thread runs again. One thread at a time may ask.
bool take_continuation();

}  // namespace cornerstone::match
