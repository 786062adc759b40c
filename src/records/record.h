// A game with what its file says about it.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "core/game.h"

namespace cornerstone::records {

struct Tag {
  std::string name;
  std::string value;

  bool operator==(const Tag&) const = default;
};

// Facts such as Event, Date, White and Black, in order and under their PGN names, which match in any case.
// The rules, the start and the result are not tags: the writers take them from the rest of the record.
class Tags {
 public:
  bool has(std::string_view name) const;
  // Empty if there is no such tag.
  std::string_view get(std::string_view name) const;
  // A tag that is there already keeps its place.
  void set(std::string_view name, std::string_view value);
  // The same, but a tag that is there with another value keeps both.
  void add(std::string_view name, std::string_view value);
  // Removes a tag, and returns its value.
  std::optional<std::string> take(std::string_view name);

  auto begin() const { return tags_.begin(); }
  auto end() const { return tags_.end(); }
  std::size_t size() const { return tags_.size(); }
  bool operator==(const Tags&) const = default;

 private:
  // `size()` if there is no such tag.
  std::size_t place_of(std::string_view name) const;
  void index_new_tags();

  std::vector<Tag> tags_;
  std::unordered_map<std::string, std::size_t> places_;  // by lower-case name; empty while a scan is quicker
};

// How a game ended. The reason for a forfeit or a resignation goes in the Termination tag.
struct Result {
  std::optional<Side> winner;    // empty in a draw
  std::optional<double> margin;  // the winner's lead, where known; a komi can make it a fraction

  bool operator==(const Result&) const = default;
};

// What the rules say of a finished game.
std::optional<Result> result_on_board(const Game& game);

// A problem file's claim: with best play after this move, its player ends this far ahead.
struct Solution {
  Move move;
  int margin = 0;

  bool operator==(const Solution&) const = default;
};

struct Record {
  Game game;
  Tags tags;
  std::string preface;                // a comment before the first move
  std::vector<std::string> comments;  // after each move, passes included; those at the end may be missing
  std::optional<Result> declared;     // only if the board does not say the same
  std::vector<Solution> solutions;    // for the last position, in the file's order
  std::optional<int> best_margin;     // a problem's claim that names no move
  std::vector<Game> variations;  // each from the start, if `Assumed::wants_variations`; no form writes them
  std::vector<std::string> doubts;  // where the reader had to choose; no form writes them

  std::string_view comment(std::size_t move_index) const;
  // Adds to the comment on the last move played, or to the preface if there is none.
  void add_comment(std::string_view text);

  // Empty if the game is unfinished and no result is declared.
  std::optional<Result> result() const { return declared ? declared : result_on_board(game); }
  // Call after the last move. It keeps the result only if the board does not say the same.
  void declare(const Result& result);
  // This record after moves have been taken back or added, keeping all that still holds.
  Record played_on_to(const Game& later) const;
};

}  // namespace cornerstone::records
