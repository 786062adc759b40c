// Hides the difference between Catch2 versions 2 and 3.
#pragma once

#if __has_include(<catch2/catch_all.hpp>)
#include <catch2/catch_all.hpp>
using Catch::Approx;
#else
#include <catch2/catch.hpp>
#endif

#include <string>
#include <string_view>

#include "base/error.h"
#include "support/skip.h"

namespace cornerstone::test {

inline bool contains(std::string_view text, std::string_view part) {
  return text.find(part) != std::string_view::npos;
}

// "code: message" of the Error that `action` throws, or "no error".
template <class Action>
std::string error_from(Action action) {
  try {
    action();
  } catch (const Error& error) {
    return std::string(name_of(error.code())) + ": " + error.what();
  }
  return "no error";
}

}  // namespace cornerstone::test

// Shows both texts when it fails.
#define CHECK_CONTAINS(text, part)                                 \
  do {                                                             \
    const std::string checked_text = std::string(text);            \
    INFO("looking for \"" << (part) << "\" in: " << checked_text); \
    CHECK(::cornerstone::test::contains(checked_text, part));      \
  } while (false)
