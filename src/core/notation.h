// The notation that both games share.
#pragma once

#include <span>
#include <string>
#include <string_view>

#include "base/error.h"
#include "base/text.h"
#include "core/position.h"

namespace cornerstone {

// "b3d3", "f5" or "pass".
std::string move_text(Move move);
std::string moves_text(std::span<const Move> moves);

// A board as in a FEN: rank 8 first, a letter for each of two sets, and a digit for a run of empty squares.
std::string ranks_text(Bitboard first, char first_letter, Bitboard second = 0, char second_letter = ' ');

// The length of the spelling of a pass that `text` starts with, or 0. A longer word, such as "passe", is
// none.
std::size_t pass_length(std::string_view text);
inline bool is_pass_text(std::string_view text) { return !text.empty() && pass_length(text) == text.size(); }

// Why a move was refused, for callers that word it themselves.
enum class MoveFault {
  unreadable,
  may_not_pass,
  no_man,
  not_your_man,
  goes_nowhere,
  occupied,
  diagonal,
  no_chain,
  bad_hop,
  barred_by_rule40,
  mirrors,
  turns_no_disc,
};

class IllegalMove : public Error {
 public:
  IllegalMove(MoveFault fault, std::string_view text, std::string_view reason, std::string choices = {})
      : Error(ErrorCode::illegal_move, in_quotes(text).append(": ").append(reason)),
        fault_(fault),
        text_(text),
        choices_(std::move(choices)) {}

  MoveFault fault() const { return fault_; }
  // The move as it was given.
  const std::string& text() const { return text_; }
  // The legal moves, if the reason lists them.
  const std::string& choices() const { return choices_; }

 private:
  MoveFault fault_;
  std::string text_;
  std::string choices_;
};

}  // namespace cornerstone
