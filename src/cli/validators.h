// CLI11 validators that read values with our own parsers. CLI11 puts the flag's name before their messages.
#pragma once

#include <CLI/CLI.hpp>
#include <cstdint>
#include <filesystem>
#include <functional>
#include <limits>
#include <string>
#include <string_view>
#include <utility>

#include "base/error.h"
#include "base/files.h"
#include "base/text.h"
#include "records/assumed.h"

namespace cornerstone::cli {

constexpr std::int64_t kMaxSeed = std::numeric_limits<std::int64_t>::max();

// Like CLI11's `each`, but an Error from `read` refuses the value.
inline CLI::Validator read_by(std::function<void(std::string&)> read) {
  const auto refusal = [read = std::move(read)](std::string& text) -> std::string {
    try {
      read(text);
      return {};
    } catch (const Error& error) {
      return error.what();
    }
  };
  return {refusal, ""};
}

template <class Value, class Parse>
CLI::Validator parsed_into(Value& value, Parse parse) {
  return read_by([&value, parse](std::string_view text) { value = parse(text); });
}

// For `transform`. It rewrites the number, since CLI11 would read 010 as octal, 0x10 as hex and nothing as 0.
inline CLI::Validator in_range(std::int64_t min, std::int64_t max) {
  return read_by(
      [min, max](std::string& text) { text = std::to_string(integer_in_range("it", text, min, max)); });
}

inline CLI::Validator known_encoding() { return read_by(records::check_encoding); }

inline double parse_seconds(std::string_view text) {
  const double seconds = parse_decimal(text).value_or(0);
  if (seconds > 0 && seconds <= 1e6) return seconds;
  throw Error(ErrorCode::bad_argument, "it needs a number above 0 and up to 1000000, not " + in_quotes(text));
}

inline std::filesystem::path parse_path(std::string_view text) {
  if (text.empty()) throw Error(ErrorCode::bad_argument, "it needs a path");
  return path_from_text(text);
}

}  // namespace cornerstone::cli
