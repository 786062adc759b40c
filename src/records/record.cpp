#include "records/record.h"

#include <algorithm>
#include <cstdlib>

#include "games/reversi/board.h"

namespace cornerstone::records {
namespace {

// A game has at most kMaxTags, so a scan does, as long as most names are passed over at a glance.
auto find_tag(auto& tags, std::string_view name) {
  return std::ranges::find_if(tags, [&](const Tag& tag) {
    if (tag.name.size() != name.size()) return false;
    return name.empty() ||
           (to_lower(tag.name.back()) == to_lower(name.back()) && same_ignoring_case(tag.name, name));
  });
}

}  // namespace

bool Tags::has(std::string_view name) const { return find_tag(tags_, name) != tags_.end(); }

std::string_view Tags::get(std::string_view name) const {
  const auto found = find_tag(tags_, name);
  return found == tags_.end() ? std::string_view() : found->value;
}

void Tags::set(std::string_view name, std::string_view value) {
  const auto found = find_tag(tags_, name);
  if (found == tags_.end()) {
    tags_.push_back({std::string(name), std::string(value)});
  } else {
    found->value = value;
  }
}

std::optional<std::string> Tags::take(std::string_view name) {
  const auto found = find_tag(tags_, name);
  if (found == tags_.end()) return std::nullopt;
  std::string value = std::move(found->value);
  tags_.erase(found);
  return value;
}

std::optional<Result> result_on_board(const Game& game) {
  const Outcome outcome = game.outcome();
  if (!outcome.is_over()) return std::nullopt;
  if (game.kind() != GameKind::reversi) return Result{outcome.winner, std::nullopt};
  return Result{outcome.winner,
                std::abs(reversi::final_margin(game.position().mover, game.position().waiting))};
}

std::string_view Record::comment(std::size_t move_index) const {
  return move_index < comments.size() ? comments[move_index] : std::string_view();
}

void Record::add_comment(std::string_view text) {
  if (text.empty()) return;
  const std::size_t played = game.moves().size();
  if (comments.empty()) comments.reserve(game.moves().capacity());
  if (comments.size() < played) comments.resize(played);
  std::string& whole = played == 0 ? preface : comments[played - 1];
  if (!whole.empty()) whole += ' ';
  whole += text;
}

void Record::declare(const Result& result) {
  const std::optional<Result> board = result_on_board(game);
  const bool agrees =
      board && board->winner == result.winner && (!result.margin || result.margin == board->margin);
  declared = agrees ? std::nullopt : std::optional(result);
}

}  // namespace cornerstone::records
