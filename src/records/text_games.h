// The games of a text file, one at a time.
#pragma once

#include <utility>

#include "records/lists/list_reader.h"
#include "records/pgn/pgn_reader.h"
#include "records/trees/tree_games.h"

namespace cornerstone::records {

// The form is chosen anew for each game, so a file may mix them, with titles anywhere between.
class TextGames {
 public:
  TextGames(Decoder decoder, const Assumptions& assumptions)
      : input_(std::move(decoder)), assumptions_(assumptions), lists_(input_, assumptions) {}

  // Empty at the end. Sets the line first, so that it is known even if the game is refused.
  std::optional<Record> read(std::size_t& line) {
    if (recover_ != nullptr) std::exchange(recover_, nullptr)(input_);
    for (input_.skip_spaces(); !input_.at_end(); input_.skip_spaces()) {
      line = input_.line();
      input_.begin_game();
      if (starts_pgn(input_)) {
        return record_of(scanned(skip_rest_of_pgn, [&] { return scan_pgn(input_); }), assumptions_);
      }
      if (const std::optional<std::size_t> distance = distance_to_tree(input_)) {
        input_.skip(*distance);
        return record_of(scanned(skip_to_next_tree, [&] { return Properties(input_); }), assumptions_);
      }
      const bool is_too_long = input_.peek_line().size() > kMaxGameBytes;
      if (is_too_long) recover_ = [](TextInput& input) { input.skip_line(); };
      if (std::optional<Record> record = lists_.read()) return record;
    }
    return std::nullopt;
  }

  ListReader& lists() { return lists_; }

 private:
  using Recovery = void (*)(TextInput&);

  // If the scan fails, the rest of the game is skipped only when the next one is asked for.
  template <class Scan>
  std::invoke_result_t<Scan> scanned(Recovery recovery, Scan scan) {
    recover_ = recovery;
    auto game = scan();
    recover_ = nullptr;
    return game;
  }

  TextInput input_;
  const Assumptions& assumptions_;
  ListReader lists_;
  Recovery recover_ = nullptr;
};

}  // namespace cornerstone::records
