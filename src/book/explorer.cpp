#include "book/explorer.h"

#include <algorithm>
#include <functional>

#include "book/game_book.h"

namespace cornerstone::book {
namespace {

// The same men may be reached in more moves or fewer, but it matters who moved first.
PositionKey timeless(PositionKey key) { return {key.mover, key.waiting, key.ply % 2}; }

// Sorted, since records put the surname first or last.
std::vector<std::string> words_of_name(std::string_view name) {
  std::string text = to_lower(name);
  std::ranges::replace(text, ',', ' ');
  std::vector<std::string> words;
  for (const std::string_view word : split_words(text)) words.emplace_back(word);
  std::ranges::sort(words);
  return words;
}

}  // namespace

Explorer::Explorer(const Game& asked, std::string_view player)
    : asked_(asked),
      key_(timeless(key_of(asked.rules(), asked.position()))),
      player_words_(words_of_name(player)) {
  for (Symmetry symmetry = 0; symmetry < kSymmetries; ++symmetry)
    mover_images_[symmetry] = image_of(asked.position().mover, symmetry);
  for (const Move move : asked.legal_moves()) as_played_.push_back({move});
}

bool Explorer::fits(const Game& game) const {
  return game.kind() == asked_.kind() &&
         (!game.kind()->properties.pieces_move || count(game.start().mover) == count(asked_.start().mover));
}

Explorer::NameMatch Explorer::match_name(std::string_view name) {
  constexpr std::size_t kMostNamesKept = 5;
  const std::vector<std::string> words = player_words_.empty() ? player_words_ : words_of_name(name);
  if (words == player_words_) {
    has_whole_name_ = true;
    return NameMatch::whole;
  }
  if (!std::ranges::includes(words, player_words_)) return NameMatch::none;
  if (partial_names_.size() < kMostNamesKept) partial_names_.emplace(name);
  return NameMatch::partial;
}

// The first, if the game comes back to it.
std::optional<std::size_t> Explorer::ply_of_position_in(const Game& game) const {
  for (std::size_t ply = 0; ply < game.moves().size(); ++ply) {
    const Position& position = game.position_before(ply);
    if (std::ranges::count(mover_images_, position.mover) > 0 &&
        timeless(key_of(game.rules(), position)) == key_)
      return ply;
  }
  return std::nullopt;
}

void Explorer::add(const records::Record& record) {
  const Game& game = record.game;
  const std::array matches = {match_name(record.tags.get("White")), match_name(record.tags.get("Black"))};
  const std::optional<std::size_t> ply = ply_of_position_in(game);
  if (!ply) return;
  const Position& position = game.position_before(*ply);
  const NameMatch match = matches[index_of(position.turn)];
  if (match == NameMatch::none) return;

  const Move move = game.moves()[*ply], turned = View(game.rules(), position).turned(move);
  std::vector<Family>& families = match == NameMatch::whole ? of_whole_name_ : of_partial_names_;
  const auto known = std::ranges::find(families, turned, &Family::turned);
  MoveCount& tally = (known != families.end() ? *known : families.emplace_back(Family{turned})).count;
  ++tally.games;
  if (const std::optional<records::Result> result = record.result())
    ++(!result->winner ? tally.draws : result->winner == position.turn ? tally.wins : tally.losses);

  const auto same = std::ranges::find(as_played_, move, &MoveCount::move);
  if (position.mover == asked_.position().mover && position.waiting == asked_.position().waiting &&
      same != as_played_.end())
    ++same->games;
}

std::vector<MoveCount> Explorer::counts() const {
  std::vector<Family> left = has_whole_name_ ? of_whole_name_ : of_partial_names_;
  std::vector<MoveCount> names = as_played_, counts;
  std::ranges::stable_sort(names, std::greater(), &MoveCount::games);
  const View view(asked_.rules(), asked_.position());
  for (const MoveCount& name : names) {
    const auto family = std::ranges::find(left, view.turned(name.move), &Family::turned);
    if (family == left.end()) continue;
    counts.emplace_back(family->count).move = name.move;
    left.erase(family);
  }
  std::ranges::stable_sort(counts, std::greater(), &MoveCount::games);
  return counts;
}

std::vector<std::string> Explorer::names_taken() const {
  if (has_whole_name_) return {};
  return {partial_names_.begin(), partial_names_.end()};
}

}  // namespace cornerstone::book
