// The values that a setting can take: some words, a range of whole numbers, or both.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "base/text.h"

namespace cornerstone {

// Every value is held as an int, which the setting's own type converts to.
struct ValueSet {
  struct Word {
    template <class Value>
    Word(std::string_view spelling, Value meaning, std::string_view other_spelling = {})
        : name(spelling), value(static_cast<int>(meaning)), alias(other_spelling) {}

    std::string_view name;
    int value;
    std::string_view alias;  // also accepted; may be empty
  };

  static ValueSet one_of(std::vector<Word> words) { return {std::move(words)}; }
  static ValueSet on_or_off() { return one_of({{"on", true}, {"off", false}}); }
  static ValueSet numbers(int min, int max) { return {{}, min, max}; }
  static ValueSet off_or_up_to(int max) { return {{{"off", 0}}, 1, max}; }

  bool has_numbers() const { return min <= max; }
  bool is_on_or_off() const { return !words.empty() && words.front().name == "on"; }
  std::vector<std::string_view> names() const;

  // Letter case does not matter.
  std::optional<int> find(std::string_view text) const;
  // The same, but it throws a bad-argument Error that names the setting and its values.
  int parse(std::string_view setting, std::string_view text) const;
  std::string text_of(int value) const;
  // As a help page shows them, such as "white|black" or "off|N".
  std::string usage() const;

  std::vector<Word> words;
  int min = 1;
  int max = 0;
};

// "a", "a or b" or "a, b or c". There must be at least one.
template <class Strings>
std::string alternatives(const Strings& items) {
  const std::span all(items);
  return join(all.first(all.size() - 1), ", ").append(all.size() > 1 ? " or " : "").append(all.back());
}

}  // namespace cornerstone
