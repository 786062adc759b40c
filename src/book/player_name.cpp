#include "book/player_name.h"

#include <algorithm>

#include "base/text.h"

namespace cornerstone::book {
namespace {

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

PlayerName::PlayerName(std::string_view name) : words_(words_of_name(name)) {}

PlayerName::Match PlayerName::match(std::string_view name) {
  constexpr std::size_t kMostNamesKept = 5;
  const std::vector<std::string> words = is_everybody() ? words_ : words_of_name(name);
  if (words == words_) {
    has_met_whole_ = true;
    return Match::whole;
  }
  if (!std::ranges::includes(words, words_)) return Match::none;
  if (longer_names_.size() < kMostNamesKept) longer_names_.emplace(name);
  return Match::partial;
}

}  // namespace cornerstone::book
