// What a subcommand's file needs. Only main.cpp includes CLI11, which is slow to compile.
#pragma once

#include <cstdint>
#include <cstdio>
#include <functional>
#include <limits>
#include <memory>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

#include "base/error.h"
#include "base/text.h"

namespace cornerstone::cli {

constexpr int kExitSuccess = 0;
constexpr int kExitFailure = 1;  // a failed check or bad input: also any Error that `run` lets out
constexpr int kExitWrongCall = 2;

// A wrong call that shows only when the arguments are taken together.
class UsageError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

// For settings that only the engine can check: one that it refuses is a wrong call.
template <class Action>
void apply_flags(Action action) {
  try {
    action();
  } catch (const Error& error) {
    if (error.code() != ErrorCode::bad_argument) throw;
    throw UsageError(error.what());
  }
}

// A line on stderr, after whatever stdout has so far.
inline void tell(const std::string& message) {
  std::fflush(stdout);
  std::fprintf(stderr, "cornerstone: %s\n", printable(message).c_str());
}

struct Argument {
  std::string name;        // "--hash", or a bare word for a positional argument
  std::string value_name;  // "MB" in the help; empty for a switch, which takes no value
  std::string help;
  std::function<void(std::string_view)> read;  // an Error thrown here is a wrong call
  bool is_required = false;
  bool is_repeatable = false;

  Argument& required() {
    is_required = true;
    return *this;
  }
  Argument& repeatable() {
    is_repeatable = true;
    return *this;
  }
};

// Values are read in the order in which their arguments are declared.
class Arguments {
 public:
  Argument& value(std::string name, std::string value_name, std::string help,
                  std::function<void(std::string_view)> read) {
    return all_.emplace_back(
        Argument{std::move(name), std::move(value_name), std::move(help), std::move(read)});
  }

  void toggle(std::string name, std::string help, bool& is_set) {
    value(std::move(name), "", std::move(help), [&is_set](std::string_view) { is_set = true; });
  }

  Argument& text(std::string name, std::string value_name, std::string help, std::string& text) {
    return value(std::move(name), std::move(value_name), std::move(help),
                 [&text](std::string_view given) { text = given; });
  }

  Argument& texts(std::string name, std::string value_name, std::string help,
                  std::vector<std::string>& texts) {
    return value(std::move(name), std::move(value_name), std::move(help),
                 [&texts](std::string_view given) { texts.emplace_back(given); })
        .repeatable();
  }

  template <class Integer>
  Argument& integer(std::string name, std::string value_name, std::string help, Integer& number,
                    std::int64_t min, std::int64_t max) {
    std::function<void(std::string_view)> read = [&number, min, max](std::string_view given) {
      number = static_cast<Integer>(integer_in_range("it", given, min, max));
    };
    return value(std::move(name), std::move(value_name), std::move(help), std::move(read));
  }

  const std::vector<Argument>& all() const { return all_; }

 private:
  std::vector<Argument> all_;
};

class Subcommand {
 public:
  virtual ~Subcommand() = default;
  virtual void declare(Arguments& arguments) = 0;
  // Returns the exit code.
  virtual int run() = 0;
};

struct SubcommandEntry {
  std::string name;  // empty for the protocol loop, which runs when no subcommand is named
  std::string summary;
  std::unique_ptr<Subcommand> command;
};

std::vector<SubcommandEntry>& subcommands();

// A subcommand's file ends with `const Registration<Bench> kBench("bench", "What it does");`.
template <class Command>
struct Registration {
  Registration(const char* name, const char* summary) {
    subcommands().push_back({name, summary, std::make_unique<Command>()});
  }
};

}  // namespace cornerstone::cli
