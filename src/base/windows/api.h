// The Windows API, and its UTF-16. Only files in a windows/ folder may include this.
#pragma once

#define WIN32_LEAN_AND_MEAN
#include <windows.h>

#include <chrono>
#include <cstdint>
#include <string>
#include <string_view>

namespace cornerstone::windows {

// The unit of its CPU times.
using Ticks = std::chrono::duration<std::int64_t, std::ratio<1, 10'000'000>>;

// In both directions, what is ill-formed becomes U+FFFD.
inline std::wstring to_utf16(std::string_view text) {
  const int size = static_cast<int>(text.size());
  std::wstring result(text.size(), L'\0');
  result.resize(MultiByteToWideChar(CP_UTF8, 0, text.data(), size, result.data(), size));
  return result;
}

inline std::string to_utf8(std::wstring_view text) {
  const int size = static_cast<int>(text.size());
  std::string result(3 * text.size(), '\0');
  result.resize(
      WideCharToMultiByte(CP_UTF8, 0, text.data(), size, result.data(), 3 * size, nullptr, nullptr));
  return result;
}

// Waits until all is written. On failure, `GetLastError` tells why.
inline bool write_all(HANDLE file, std::string_view bytes) {
  constexpr std::size_t kMostAtOnce = 1 << 24;
  for (DWORD written = 0; !bytes.empty(); bytes.remove_prefix(written)) {
    const std::string_view part = bytes.substr(0, kMostAtOnce);
    if (!WriteFile(file, part.data(), static_cast<DWORD>(part.size()), &written, nullptr)) return false;
  }
  return true;
}

}  // namespace cornerstone::windows
