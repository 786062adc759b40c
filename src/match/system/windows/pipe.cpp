#include "match/system/windows/pipe.h"

#include <fmt/format.h>

#include <atomic>

#include "base/error.h"
#include "base/system.h"

namespace cornerstone::match {
namespace {

Handle part_of_pipe(HANDLE made) {
  Handle handle(made);
  if (handle.is_open()) return handle;
  throw Error(ErrorCode::bad_file, "cannot make a pipe: " + last_system_error().message());
}

}  // namespace

Pipe::Pipe(Direction direction) {
  static std::atomic<unsigned> pipes;
  const std::wstring name =
      windows::to_utf16(fmt::format(R"(\\.\pipe\cornerstone-{}-{})", process_id(), pipes++));
  const bool is_outbound = direction == Direction::to_child;
  const DWORD access = is_outbound ? PIPE_ACCESS_OUTBOUND : PIPE_ACCESS_INBOUND;
  our_end_ = part_of_pipe(
      CreateNamedPipeW(name.c_str(), access | FILE_FLAG_OVERLAPPED | FILE_FLAG_FIRST_PIPE_INSTANCE,
                       PIPE_REJECT_REMOTE_CLIENTS, 1, block_.size(), block_.size(), 0, nullptr));
  // The same rights as an anonymous pipe's ends have.
  const DWORD rights =
      is_outbound ? GENERIC_READ | FILE_WRITE_ATTRIBUTES : GENERIC_WRITE | FILE_READ_ATTRIBUTES;
  SECURITY_ATTRIBUTES inherited{sizeof inherited, nullptr, TRUE};
  childs_end_ = part_of_pipe(CreateFileW(name.c_str(), rights, 0, &inherited, OPEN_EXISTING, 0, nullptr));
  event_ = part_of_pipe(CreateEventW(nullptr, TRUE, FALSE, nullptr));
  transfer_.hEvent = event_.get();
}

void Pipe::close() {
  if (std::exchange(is_busy_, false)) {
    DWORD size = 0;
    CancelIoEx(our_end_.get(), &transfer_);
    GetOverlappedResult(our_end_.get(), &transfer_, &size, TRUE);  // until then, the system uses the block
  }
  our_end_.close();
}

std::size_t Pipe::write_some(std::string_view bytes) {
  if (is_open() && !is_busy_) {
    const auto size = static_cast<DWORD>(bytes.copy(block_.data(), block_.size()));
    note_start(WriteFile(our_end_.get(), block_.data(), size, nullptr, &transfer_));
  }
  return bytes_transferred();
}

std::string_view Pipe::read_some() {
  if (is_open() && !is_busy_) {
    note_start(ReadFile(our_end_.get(), block_.data(), block_.size(), nullptr, &transfer_));
  }
  return {block_.data(), bytes_transferred()};
}

void Pipe::note_start(bool succeeded) {
  is_busy_ = succeeded || GetLastError() == ERROR_IO_PENDING;
  if (!is_busy_) close();
}

std::size_t Pipe::bytes_transferred() {
  if (!is_busy_) return 0;
  DWORD size = 0;
  const bool succeeded = GetOverlappedResult(our_end_.get(), &transfer_, &size, FALSE);
  if (!succeeded && GetLastError() == ERROR_IO_INCOMPLETE) return 0;
  is_busy_ = false;
  if (!succeeded) close();
  return succeeded ? size : 0;
}

}  // namespace cornerstone::match
