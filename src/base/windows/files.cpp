// The part of base/system.h that is about files and errors.
#include <array>
#include <utility>

#include "base/system.h"
#include "base/windows/api.h"

namespace cornerstone {
namespace {

// `std::system_category` words its messages in the user's code page, and these are in UTF-8.
class WindowsErrors final : public std::error_category {
 public:
  const char* name() const noexcept override { return "windows"; }

  std::string message(int code) const override {
    std::array<wchar_t, 512> text{};
    FormatMessageW(FORMAT_MESSAGE_FROM_SYSTEM | FORMAT_MESSAGE_IGNORE_INSERTS | FORMAT_MESSAGE_MAX_WIDTH_MASK,
                   nullptr, code, 0, text.data(), text.size(), nullptr);
    std::string words = windows::to_utf8(text.data());
    words.erase(words.find_last_not_of(". \r\n") + 1);
    return words.empty() ? "Windows error " + std::to_string(code) : words;
  }
};

std::error_code error_unless(bool succeeded) { return succeeded ? std::error_code() : last_system_error(); }

HANDLE as_handle(std::intptr_t number) { return reinterpret_cast<HANDLE>(number); }

// Others may read the file meanwhile, but not write it. The result is -1 on failure.
std::intptr_t open_as_only_writer(const std::filesystem::path& path, DWORD disposition) {
  return reinterpret_cast<std::intptr_t>(CreateFileW(path.c_str(), GENERIC_WRITE, FILE_SHARE_READ, nullptr,
                                                     disposition, FILE_ATTRIBUTE_NORMAL, nullptr));
}

}  // namespace

std::error_code last_system_error() {
  const auto code = static_cast<int>(GetLastError());
  static const WindowsErrors category;
  return {code, category};
}

std::error_code OutputFile::open_empty(const std::filesystem::path& path) {
  handle_ = open_as_only_writer(path, CREATE_ALWAYS);
  return error_unless(handle_ != -1);
}

std::error_code OutputFile::open_locked_at_end(const std::filesystem::path& path) {
  handle_ = open_as_only_writer(path, OPEN_ALWAYS);
  if (handle_ == -1) {
    return GetLastError() == ERROR_SHARING_VIOLATION ? std::make_error_code(std::errc::operation_would_block)
                                                     : last_system_error();
  }
  return error_unless(GetFileType(as_handle(handle_)) != FILE_TYPE_DISK ||
                      SetFilePointerEx(as_handle(handle_), {}, nullptr, FILE_END));
}

std::error_code OutputFile::write(std::string_view bytes) {
  return error_unless(windows::write_all(as_handle(handle_), bytes));
}

std::error_code OutputFile::truncate(std::uint64_t size) {
  const LARGE_INTEGER end{.QuadPart = static_cast<LONGLONG>(size)};
  return error_unless(SetFilePointerEx(as_handle(handle_), end, nullptr, FILE_BEGIN) &&
                      SetEndOfFile(as_handle(handle_)));
}

std::error_code OutputFile::flush_to_disk() { return error_unless(FlushFileBuffers(as_handle(handle_))); }

std::error_code OutputFile::close() {
  return error_unless(handle_ == -1 || CloseHandle(as_handle(std::exchange(handle_, -1))));
}

// A file that is open cannot be replaced, and virus scanners open each new file for a moment.
std::error_code rename_over(const std::filesystem::path& from, const std::filesystem::path& to) {
  constexpr int kTries = 20;
  constexpr DWORD kPauseMs = 25;
  for (int tries = 1;; ++tries, Sleep(kPauseMs)) {
    if (MoveFileExW(from.c_str(), to.c_str(), MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH)) return {};
    const bool may_pass = GetLastError() == ERROR_ACCESS_DENIED || GetLastError() == ERROR_SHARING_VIOLATION;
    if (!may_pass || tries == kTries) return last_system_error();
  }
}

}  // namespace cornerstone
