// Windows does not tell a program that it was suspended.
#include "match/system/job_control.h"

namespace cornerstone::match {

void watch_for_continuation() {}

bool take_continuation() { return false; }

}  // namespace cornerstone::match
