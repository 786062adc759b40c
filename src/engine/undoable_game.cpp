#include "engine/undoable_game.h"

#include <fmt/format.h>

#include "games/notation.h"

namespace cornerstone {

UndoableGame::UndoableGame(Game game, std::optional<Side> engine_side) : game_(std::move(game)) {
  for (std::size_t i = 0; i < game_.moves().size(); ++i) {
    choosers_.push_back(game_.position_before(i).turn == engine_side ? Chooser::engine : Chooser::player);
  }
}

void UndoableGame::play(Move move, Chooser chooser) {
  game_.play(move);
  choosers_.push_back(chooser);
  undone_.clear();
}

std::vector<Move> UndoableGame::play_text(Words words) {
  const std::size_t before = game_.moves().size();
  try {
    for (const std::string_view word : words) game_.play_text(word);
  } catch (const Error&) {
    game_.take_back(game_.moves().size() - before);
    throw;
  }
  choosers_.resize(game_.moves().size(), Chooser::player);
  undone_.clear();
  std::vector<Move> played(game_.moves().begin() + static_cast<std::ptrdiff_t>(before), game_.moves().end());
  if (played.size() > 1 && played.front().is_pass() && pass_length(words.front()) == 0)
    played.erase(played.begin());
  return played;
}

void UndoableGame::change_rules(const RulesPtr& rules) {
  game_ = game_.replayed_under(rules);
  undone_.clear();
}

std::vector<Move> UndoableGame::undo() {
  for (std::size_t index = choosers_.size(); index-- > 0;) {
    const bool is_choice = choosers_[index] == Chooser::player && !game_.moves()[index].is_pass();
    if (is_choice) return undo(choosers_.size() - index);
  }
  return undo(1);
}

std::vector<Move> UndoableGame::undo(std::size_t plies) {
  const std::size_t played = choosers_.size();
  if (played == 0) throw Error(ErrorCode::nothing_to_undo, "no move has been played in this game");
  if (plies > played) {
    throw Error(ErrorCode::nothing_to_undo,
                fmt::format("cannot take back {} plies; undo {} goes back to the start", plies, played));
  }
  std::vector<Ply>& taken = undone_.emplace_back();
  for (std::size_t i = played - plies; i < played; ++i) taken.push_back({game_.moves()[i], choosers_[i]});
  std::vector<Move> latest_first(game_.moves().rbegin(),
                                 game_.moves().rbegin() + static_cast<std::ptrdiff_t>(plies));
  game_.take_back(plies);
  choosers_.resize(played - plies);
  return latest_first;
}

std::vector<Move> UndoableGame::redo() {
  if (undone_.empty())
    throw Error(ErrorCode::nothing_to_redo, "redo works only after an undo, until the game changes");
  std::vector<Move> moves;
  for (const Ply& ply : undone_.back()) {
    game_.play(ply.move);
    choosers_.push_back(ply.chooser);
    moves.push_back(ply.move);
  }
  undone_.pop_back();
  return moves;
}

}  // namespace cornerstone
