// How a subcommand speaks and fails. One that has already said why it failed throws CLI::RuntimeError.
#pragma once

#include <cstdio>
#include <stdexcept>
#include <string>
#include <string_view>

#include "base/error.h"
#include "base/outputs.h"
#include "base/text.h"

namespace cornerstone::cli {

constexpr int kExitSuccess = 0;
constexpr int kExitFailure = 1;  // a failed check or bad input: also any Error that a subcommand lets out
constexpr int kExitWrongCall = 2;

// A wrong call that shows only when the arguments are taken together.
class UsageError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

// For settings that only a library can check: one that it refuses is a wrong call.
template <class Action>
decltype(auto) apply_flags(Action action) {
  try {
    return action();
  } catch (const ForeignFile& refusal) {
    throw UsageError(refusal.what());
  } catch (const Error& error) {
    if (error.code() != ErrorCode::bad_argument) throw;
    throw UsageError(error.what());
  }
}

// A failure to write is reported once, when the subcommand ends.
inline void print_now(std::string_view text) {
  std::fwrite(text.data(), 1, text.size(), stdout);
  std::fflush(stdout);
}

// A line on stderr, after whatever stdout has so far.
inline void tell(const std::string& message) {
  std::fflush(stdout);
  std::fprintf(stderr, "cornerstone: %s\n", printable(message).c_str());
}

}  // namespace cornerstone::cli
