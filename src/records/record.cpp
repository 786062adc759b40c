#include "records/record.h"

#include <algorithm>
#include <cstdlib>

#include "records/game_records.h"
#include "records/results.h"

namespace cornerstone::records {

std::size_t Tags::place_of(std::string_view name) const {
  if (!places_.empty()) {
    const auto found = places_.find(to_lower(name));
    return found == places_.end() ? size() : found->second;
  }
  const auto has_name = [name](const Tag& tag) {
    return tag.name.size() == name.size() && same_ignoring_case(tag.name, name);
  };
  return static_cast<std::size_t>(std::ranges::find_if(tags_, has_name) - tags_.begin());
}

void Tags::index_new_tags() {
  constexpr std::size_t kMostScanned = 24;
  if (size() <= kMostScanned) return;
  for (std::size_t place = places_.size(); place < size(); ++place)
    places_.emplace(to_lower(tags_[place].name), place);
}

bool Tags::has(std::string_view name) const { return place_of(name) < size(); }

std::string_view Tags::get(std::string_view name) const {
  const std::size_t place = place_of(name);
  return place < size() ? tags_[place].value : std::string_view();
}

void Tags::set(std::string_view name, std::string_view value) {
  if (const std::size_t place = place_of(name); place < size()) {
    tags_[place].value = value;
  } else {
    tags_.push_back({std::string(name), std::string(value)});
    index_new_tags();
  }
}

void Tags::add(std::string_view name, std::string_view value) {
  const std::size_t place = place_of(name);
  if (place == size()) return set(name, value);
  std::string& earlier = tags_[place].value;
  if (earlier != value) earlier.append(earlier.empty() ? "" : "; ").append(value);
}

std::optional<std::string> Tags::take(std::string_view name) {
  const std::size_t place = place_of(name);
  if (place == size()) return std::nullopt;
  std::string value = std::move(tags_[place].value);
  tags_.erase(tags_.begin() + static_cast<std::ptrdiff_t>(place));
  places_.clear();
  index_new_tags();
  return value;
}

std::optional<Result> result_on_board(const Game& game) {
  const Outcome outcome = game.outcome();
  if (!outcome.is_over()) return std::nullopt;
  const std::optional<int> margin = final_margin(game.kind(), game.position());
  return margin ? Result{outcome.winner, std::abs(*margin)} : Result{outcome.winner, std::nullopt};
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

Record Record::played_on_to(const Game& later) const {
  Record record = *this;
  record.game = later;
  if (later.moves() == game.moves()) return record;
  const auto shared = std::ranges::mismatch(game.moves(), later.moves()).in1 - game.moves().begin();
  record.comments.resize(std::min(comments.size(), static_cast<std::size_t>(shared)));
  record.declared.reset();
  record.solutions.clear();
  record.best_margin.reset();
  for (const std::string_view of_the_ending : {kTerminationTag, kTerminationDetailsTag, kOriginalResultTag})
    record.tags.take(of_the_ending);
  return record;
}

}  // namespace cornerstone::records
