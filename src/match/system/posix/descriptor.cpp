#include "match/system/posix/descriptor.h"

#include <fcntl.h>
#include <unistd.h>

#include <array>

#include "base/error.h"
#include "base/system.h"

namespace cornerstone::match {

void Descriptor::close() {
  if (is_open()) ::close(std::exchange(number_, -1));
}

Pipe::Pipe() {
  std::array<int, 2> ends{};
  if (pipe(ends.data()) != 0)
    throw Error(ErrorCode::bad_file, "cannot make a pipe: " + last_system_error().message());
  const Descriptor first(ends[0]), second(ends[1]);
  // Above the standard streams even if this program was started with those closed.
  reading = Descriptor(fcntl(first.number(), F_DUPFD_CLOEXEC, STDERR_FILENO + 1));
  writing = Descriptor(fcntl(second.number(), F_DUPFD_CLOEXEC, STDERR_FILENO + 1));
  if (!reading.is_open() || !writing.is_open()) {
    throw Error(ErrorCode::bad_file, "cannot make a pipe: " + last_system_error().message());
  }
}

}  // namespace cornerstone::match
