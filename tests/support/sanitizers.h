#pragma once

namespace cornerstone::test {

// A sanitizer reserves terabytes of addresses and holds freed memory back, so memory cannot be capped or
// measured.
#if defined(__SANITIZE_ADDRESS__) || defined(__SANITIZE_THREAD__)
constexpr bool kIsSanitized = true;
#elif defined(__has_feature)
constexpr bool kIsSanitized = __has_feature(address_sanitizer) || __has_feature(thread_sanitizer);
#else
constexpr bool kIsSanitized = false;
#endif

}  // namespace cornerstone::test
