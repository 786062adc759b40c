// The part of base/system.h that is about files and errors.
#include <io.h>

#include <algorithm>
#include <array>
#include <string>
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

constexpr DWORD kShareAll = FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE;

// The result is -1 on failure.
std::intptr_t open_file(const std::filesystem::path& path, DWORD access, DWORD sharing, DWORD disposition,
                        DWORD flags = FILE_ATTRIBUTE_NORMAL) {
  return reinterpret_cast<std::intptr_t>(
      CreateFileW(path.c_str(), access, sharing, nullptr, disposition, flags, nullptr));
}

// Others may read the file meanwhile, but not write it.
std::intptr_t open_as_only_writer(const std::filesystem::path& path, DWORD disposition) {
  return open_file(path, GENERIC_WRITE, FILE_SHARE_READ, disposition);
}

std::optional<FileId> id_if_regular(HANDLE file) {
  BY_HANDLE_FILE_INFORMATION facts{};
  if (GetFileType(file) != FILE_TYPE_DISK || !GetFileInformationByHandle(file, &facts)) return std::nullopt;
  return FileId{facts.dwVolumeSerialNumber, std::uint64_t{facts.nFileIndexHigh} << 32 | facts.nFileIndexLow};
}

// A pipe that is not overlapped cannot be waited for with a limit, so it is asked again and again.
template <class Test>
std::error_code wait_until(Test is_ready, std::chrono::milliseconds patience) {
  constexpr DWORD kPauseMs = 10;
  const auto deadline = std::chrono::steady_clock::now() + patience;
  while (!is_ready()) {
    if (std::chrono::steady_clock::now() >= deadline) return std::make_error_code(std::errc::timed_out);
    Sleep(kPauseMs);
  }
  return {};
}

std::error_code write_to_pipe(HANDLE pipe, std::string_view bytes, std::chrono::milliseconds patience) {
  constexpr std::size_t kMostAtOnce = 512;  // a pipe that does not wait takes nothing of what is too long
  DWORD mode = PIPE_NOWAIT;
  if (!SetNamedPipeHandleState(pipe, &mode, nullptr, nullptr)) return last_system_error();
  while (!bytes.empty()) {
    const auto size = static_cast<DWORD>(std::min(bytes.size(), kMostAtOnce));
    DWORD written = 0;
    const auto writes_or_fails = [&] {
      return !WriteFile(pipe, bytes.data(), size, &written, nullptr) || written > 0;
    };
    if (const std::error_code problem = wait_until(writes_or_fails, patience)) return problem;
    if (written == 0) return last_system_error();
    bytes.remove_prefix(written);
  }
  return {};
}

}  // namespace

std::error_code last_system_error() {
  const auto code = static_cast<int>(GetLastError());
  static const WindowsErrors category;
  return {code, category};
}

bool may_read(const std::filesystem::path& file) { return _waccess(file.c_str(), R_OK) == 0; }

bool may_write(const std::filesystem::path& file) { return _waccess(file.c_str(), W_OK) == 0; }

std::optional<FileId> regular_file_id(const std::filesystem::path& path) {
  const std::intptr_t file = open_file(path, 0, kShareAll, OPEN_EXISTING);
  if (file == -1) return std::nullopt;
  const std::optional<FileId> id = id_if_regular(as_handle(file));
  CloseHandle(as_handle(file));
  return id;
}

std::optional<FileId> regular_file_id(StandardStream stream) {
  return id_if_regular(as_handle(_get_osfhandle(static_cast<int>(stream))));
}

// `>>` leaves no mark on a handle, so whatever the file holds counts as older.
std::filesystem::path older_file_behind(int descriptor) {
  constexpr DWORD kLongestPath = 32'768;
  HANDLE file = as_handle(_get_osfhandle(descriptor));
  LARGE_INTEGER size{};
  if (!id_if_regular(file) || !GetFileSizeEx(file, &size) || size.QuadPart == 0) return {};
  std::wstring path(kLongestPath, L'\0');
  path.resize(GetFinalPathNameByHandleW(file, path.data(), kLongestPath, 0));
  return path;
}

InputFile::~InputFile() {
  if (handle_ != -1) CloseHandle(as_handle(handle_));
}

std::error_code InputFile::open(const std::filesystem::path& path, Patience patience) {
  patience_ = patience;
  handle_ = open_file(path, GENERIC_READ, kShareAll, OPEN_EXISTING);
  return error_unless(handle_ != -1);
}

std::error_code InputFile::read(std::span<char> buffer, std::size_t& size) {
  HANDLE file = as_handle(handle_);
  const auto would_not_wait = [file] {
    DWORD available = 0;
    return !PeekNamedPipe(file, nullptr, 0, nullptr, &available, nullptr) || available > 0;
  };
  if (patience_ && GetFileType(file) == FILE_TYPE_PIPE) {
    if (const std::error_code problem = wait_until(would_not_wait, *patience_)) return problem;
  }
  DWORD received = 0;
  const bool has_read = ReadFile(file, buffer.data(), static_cast<DWORD>(buffer.size()), &received, nullptr);
  size = received;
  return error_unless(has_read || GetLastError() == ERROR_BROKEN_PIPE);
}

std::error_code OutputFile::open_empty(const std::filesystem::path& path, Patience patience) {
  patience_ = patience;
  handle_ = open_as_only_writer(path, CREATE_ALWAYS);
  return error_unless(handle_ != -1);
}

std::error_code OutputFile::open_new(const std::filesystem::path& path) {
  handle_ = open_file(path, GENERIC_WRITE, FILE_SHARE_READ | FILE_SHARE_DELETE, CREATE_NEW);
  if (handle_ == -1 && GetLastError() == ERROR_FILE_EXISTS)
    return std::make_error_code(std::errc::file_exists);
  return error_unless(handle_ != -1);
}

std::error_code OutputFile::open_copy_of(int descriptor) {
  HANDLE copy = nullptr;
  if (!DuplicateHandle(GetCurrentProcess(), as_handle(_get_osfhandle(descriptor)), GetCurrentProcess(), &copy,
                       0, FALSE, DUPLICATE_SAME_ACCESS)) {
    return last_system_error();
  }
  handle_ = reinterpret_cast<std::intptr_t>(copy);
  return {};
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
  HANDLE file = as_handle(handle_);
  if (patience_ && GetFileType(file) == FILE_TYPE_PIPE) return write_to_pipe(file, bytes, *patience_);
  return error_unless(windows::write_all(file, bytes));
}

std::error_code OutputFile::flush_to_disk() { return error_unless(FlushFileBuffers(as_handle(handle_))); }

std::error_code OutputFile::close() {
  return error_unless(handle_ == -1 || CloseHandle(as_handle(std::exchange(handle_, -1))));
}

LockFile::~LockFile() {
  if (handle_ != -1) CloseHandle(as_handle(handle_));
}

std::error_code LockFile::take(const std::filesystem::path& path) {
  constexpr DWORD kPauseMs = 10;
  constexpr int kMostDenials = 100;  // access is also denied for the moment in which the file is deleted
  path_ = path;
  for (int denials = 0;; Sleep(kPauseMs)) {
    handle_ = open_file(path_, GENERIC_WRITE, 0, OPEN_ALWAYS, FILE_FLAG_DELETE_ON_CLOSE);
    if (handle_ != -1) return {};
    denials = GetLastError() == ERROR_ACCESS_DENIED ? denials + 1 : 0;
    if (GetLastError() != ERROR_SHARING_VIOLATION && (denials == 0 || denials == kMostDenials))
      return last_system_error();
  }
}

// Sharing nothing, this cannot open a file that another has open.
void remove_if_abandoned(const std::filesystem::path& file) {
  const std::intptr_t handle = open_file(file, DELETE, 0, OPEN_EXISTING, FILE_FLAG_DELETE_ON_CLOSE);
  if (handle != -1) CloseHandle(as_handle(handle));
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
