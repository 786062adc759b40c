#include "engine/undoable_game.h"

#include <fmt/format.h>

#include "core/notation.h"

namespace cornerstone {

UndoableGame::UndoableGame(Game game, std::optional<Side> engine_side) : game_(std::move(game)) {
  for (std::size_t i = 0; i < game_.moves().size(); ++i) {
    note_chooser(i, game_.position_before(i).turn == engine_side ? Chooser::engine : Chooser::player);
  }
}

void UndoableGame::note_chooser(std::size_t index, Chooser chooser) {
  if (chooser == Chooser::player && !game_.moves()[index].is_pass()) choices_.push_back(index);
}

void UndoableGame::play(Move move, Chooser chooser) {
  game_.play(move);
  note_chooser(game_.moves().size() - 1, chooser);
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
  for (std::size_t i = before; i < game_.moves().size(); ++i) note_chooser(i, Chooser::player);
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
  return undo(choices_.empty() ? 1 : game_.moves().size() - choices_.back());
}

std::vector<Move> UndoableGame::undo(std::size_t plies) {
  const std::size_t played = game_.moves().size();
  if (played == 0) throw Error(ErrorCode::nothing_to_undo, "no move has been played in this game");
  if (plies > played) {
    throw Error(ErrorCode::nothing_to_undo,
                fmt::format("cannot take back {} plies; undo {} goes back to the start", plies, played));
  }
  const std::size_t kept = played - plies;
  std::vector<Ply>& taken = undone_.emplace_back();
  for (std::size_t i = kept; i < played; ++i) taken.push_back({game_.moves()[i], Chooser::engine});
  for (; !choices_.empty() && choices_.back() >= kept; choices_.pop_back()) {
    taken[choices_.back() - kept].chooser = Chooser::player;
  }
  std::vector<Move> latest_first(game_.moves().rbegin(),
                                 game_.moves().rbegin() + static_cast<std::ptrdiff_t>(plies));
  game_.take_back(plies);
  return latest_first;
}

std::vector<Move> UndoableGame::redo() {
  if (undone_.empty())
    throw Error(ErrorCode::nothing_to_redo, "redo works only after an undo, until the game changes");
  std::vector<Move> moves;
  for (const Ply& ply : undone_.back()) {
    game_.play(ply.move);
    note_chooser(game_.moves().size() - 1, ply.chooser);
    moves.push_back(ply.move);
  }
  undone_.pop_back();
  return moves;
}

}  // namespace cornerstone
