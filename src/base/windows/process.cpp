// The part of base/system.h that is about this process and its environment.
#include <array>
#include <bit>
#include <cstdlib>
#include <new>

#include "base/system.h"
#include "base/windows/api.h"

// The C library's own parser of the command line, which no header declares.
extern "C" int __wgetmainargs(int* count, wchar_t*** words, wchar_t*** environment, int expands_wildcards,
                              int* new_mode);

namespace cornerstone {

// `argv` has been through the user's code page, which lacks most letters.
std::vector<std::string> program_arguments(int /*argc*/, char** /*argv*/) {
  int count = 0, new_mode = 0;
  wchar_t **words = nullptr, **environment = nullptr;
  if (__wgetmainargs(&count, &words, &environment, 0, &new_mode) < 0) throw std::bad_alloc();
  std::vector<std::string> arguments;
  for (int i = 1; i < count; ++i) arguments.push_back(windows::to_utf8(words[i]));
  return arguments;
}

std::filesystem::path own_program() {
  constexpr DWORD kLongestPath = 1 << 15;
  std::wstring path(kLongestPath, L'\0');
  path.resize(GetModuleFileNameW(nullptr, path.data(), kLongestPath));
  return path;
}

bool may_execute(const std::filesystem::path& file) { return file.has_extension(); }

std::int64_t process_id() { return GetCurrentProcessId(); }

double process_cpu_seconds() {
  FILETIME created{}, ended{}, kernel{}, user{};
  GetProcessTimes(GetCurrentProcess(), &created, &ended, &kernel, &user);
  const windows::Ticks used(std::bit_cast<std::int64_t>(kernel) + std::bit_cast<std::int64_t>(user));
  return std::chrono::duration<double>(used).count();
}

// Windows gives them only to a user with a special privilege.
void ignore_broken_pipes_on_this_thread() {}

void prefer_huge_pages(void* /*start*/, std::size_t /*bytes*/) {}

std::string environment_variable(const char* name) {
  const wchar_t* const value = _wgetenv(windows::to_utf16(name).c_str());
  return value == nullptr ? "" : windows::to_utf8(value);
}

std::string default_locale() {
  std::array<wchar_t, LOCALE_NAME_MAX_LENGTH> name{};
  LCIDToLocaleName(GetUserDefaultUILanguage(), name.data(), LOCALE_NAME_MAX_LENGTH, 0);
  return windows::to_utf8(name.data()) + ".UTF-8";
}

}  // namespace cornerstone
