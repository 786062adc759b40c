// The games of a text file, one at a time.
#pragma once

#include <deque>
#include <utility>

#include "records/fields/table.h"
#include "records/lists/list_reader.h"

namespace cornerstone::records {

// The form is chosen anew for each game, so a file may mix them, with titles anywhere between.
class TextGames {
 public:
  TextGames(Decoder decoder, const Assumptions& assumptions)
      : input_(std::move(decoder)), assumptions_(assumptions), lists_(input_, assumptions) {}

  // Empty at the end. Sets the line first, so that it is known even if the game is refused.
  std::optional<Record> read(std::size_t& line);

  ListReader& lists() { return lists_; }

 private:
  using Recovery = void (*)(TextInput&);

  std::optional<Record> read_next_form();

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
  std::optional<Table> table_;
  std::deque<Fields> json_games_;  // that are still to be given
  std::size_t line_ = 0;
  Recovery recover_ = nullptr;
};

}  // namespace cornerstone::records
