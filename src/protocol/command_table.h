// A dialect's commands as a table: how each is found, timed and checked.
#pragma once

#include <algorithm>
#include <limits>
#include <string>

#include "protocol/dialect.h"

namespace cornerstone::protocol {

constexpr std::size_t kAnyCount = std::numeric_limits<std::size_t>::max();

// A command's arguments as its help shows them: a fixed text, or one that depends on the games.
class Usage {
 public:
  constexpr Usage(const char* text = "") : text_(text) {}
  constexpr Usage(std::string (*make)(GameKind)) : make_(make) {}

  std::string text_for(GameKind game) const { return make_ != nullptr ? make_(game) : std::string(text_); }

 private:
  std::string_view text_;
  std::string (*make_)(GameKind) = nullptr;
};

template <class Handler>
struct Command {
  std::string_view name;
  Handler run;  // given the words after the name
  Timing timing;
  std::size_t min_arguments;
  std::size_t max_arguments;
  Usage usage = {};

  // Throws a bad-argument Error.
  void check_count(Words arguments, GameKind game) const {
    if (arguments.size() >= min_arguments && arguments.size() <= max_arguments) return;
    std::string message = arguments.size() < min_arguments ? "too few" : "too many";
    message.append(" arguments; use: ").append(name);
    if (const std::string text = usage.text_for(game); !text.empty()) message.append(" ").append(text);
    throw Error(ErrorCode::bad_argument, message);
  }
};

// Null if there is none.
template <class Row, std::size_t kCount>
const Row* find_command(const Row (&table)[kCount], std::string_view word) {
  const Row* found =
      std::ranges::find_if(table, [&](const Row& row) { return same_ignoring_case(row.name, word); });
  return found == std::end(table) ? nullptr : found;
}

// Throws an unknown-command or bad-argument Error if the words fit no row.
template <class Row, std::size_t kCount>
const Row& command_for(const Row (&table)[kCount], Words words, GameKind game) {
  const Row* command = find_command(table, words.front());
  if (command == nullptr)
    throw Error(ErrorCode::unknown_command, in_quotes(words.front()) + " is not a command");
  command->check_count(words.subspan(1), game);
  return *command;
}

// An unknown command disturbs no search.
template <class Row, std::size_t kCount>
Timing timing_in(const Row (&table)[kCount], std::string_view word) {
  const Row* command = find_command(table, word);
  return command == nullptr ? Timing::reads_only : command->timing;
}

}  // namespace cornerstone::protocol
