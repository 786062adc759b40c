#include "records/fields/values.h"

#include <algorithm>

#include "records/lists/positions.h"
#include "records/trees/properties.h"
#include "records/writer.h"

namespace cornerstone::records {
namespace {

constexpr const char* kGoesOn = "a value goes on after its game; give each game a value of its own";

bool is_pgn(std::string_view value) {
  TextInput input(value.starts_with('[') ? value : "");
  return starts_pgn(input);
}

PgnGame pgn_in(std::string_view value) {
  TextInput input(value);
  PgnGame game = scan_pgn(input);
  input.skip_spaces();
  if (!input.at_end()) throw Fault(1, kGoesOn);
  for (const Tag& tag : Tags(game.tags)) {
    if (tag.value == "?" || tag.value == "*") game.tags.take(tag.name);
  }
  return game;
}

}  // namespace

Content content_of(std::string_view value, const Assumptions& assumptions) {
  if (is_pgn(value) || !trees_in(value).empty()) return Content::game;
  if (board_in(value, assumptions)) return Content::board;
  const ListLine line = parse_list_line(value);
  if (line.squares == 0 || (!line.name_before.empty() && line.squares < 3 && !line.is_link))
    return Content::other;
  if (line.squares == 1) return line.name_after.empty() ? Content::square : Content::other;
  return best_reading(line.moves, assumptions.starts()).progress.plies > 1 ? Content::game : Content::moves;
}

bool are_games(std::span<const std::string> values, const Assumptions& assumptions) {
  std::size_t filled = 0, games = 0;
  for (const std::string& value : values) {
    filled += value.empty() ? 0 : 1;
    games += content_of(value, assumptions) >= Content::game ? 1 : 0;
  }
  if (games == 0 || games == filled) return games > 0;
  // A score sheet has at most a move of each side in a value.
  const auto is_long = [&](const std::string& value) {
    return progress_together({&value, 1}, assumptions).plies > 2;
  };
  if (std::ranges::any_of(values, is_long)) return true;
  // One game's first value opens it, and some of the others may happen to open another.
  const Progress together = progress_together(values, assumptions);
  return !together.is_complete() ? 2 * games >= filled || together.items < 2 * games : together.plies == 0;
}

Progress progress_together(std::span<const std::string> values, const Assumptions& assumptions) {
  Movetext moves;
  for (const std::string& value : values) {
    const ListLine line = parse_list_line(value);
    if (line.has_moves) moves.append(line.moves);
    if (!line.has_moves && !value.empty()) moves.add_move(value, 0);
  }
  return best_reading(moves, assumptions.starts()).progress;
}

std::optional<WrittenPosition> board_in(std::string_view value, const Assumptions& assumptions) {
  if (value.size() < kShortestPosition || starts_with_move(value)) return std::nullopt;
  const std::size_t start = value.starts_with("fen ") ? 4 : 0;
  std::optional<WrittenPosition> position =
      position_at_start_of(value.substr(start), assumptions.likeliest_game());
  if (position) position->size += start;
  return position;
}

std::vector<std::string> trees_in(std::string_view value) {
  if (!holds(value, "(") || !holds(value, ";")) return {};
  TextInput input(value);
  const std::string whole(input.ahead(std::string::npos));
  std::vector<std::string> trees;
  const auto opens = [](char c) { return c == '('; };
  for (input.skip_until(opens); !input.at_end(); input.skip_until(opens)) {
    const std::size_t start = input.game_bytes();
    if (distance_to_tree(input) != 0) {
      input.skip(1);
      continue;
    }
    try {
      [[maybe_unused]] const Properties skipped(input);
    } catch (const Fault&) {
      skip_to_next_tree(input);
    }
    trees.push_back(whole.substr(start, input.game_bytes() - start));
  }
  return trees;
}

PgnGame game_in(std::string_view value, const Assumptions& assumptions) {
  if (is_pgn(value)) return pgn_in(value);
  if (const std::vector<std::string> trees = trees_in(value); !trees.empty()) {
    if (trees.size() > 1) throw Fault(1, kGoesOn);
    TextInput input(trees[0]);
    return pgn_in(to_pgn(record_of(Properties(input), assumptions)));
  }
  ListLine list = parse_list_line(value);
  if (!list.fault.empty()) throw Fault(1, list.fault);
  if (!list.has_moves && !value.empty()) throw Fault(1, in_quotes(value) + " holds no moves");
  PgnGame game = with_variations(std::move(list.moves), 1);
  game.closing_result = list.result;
  for (const std::string& name : {list.name_before, list.name_after}) {
    if (!name.empty()) game.tags.add("Name", name);
  }
  return game;
}

}  // namespace cornerstone::records
