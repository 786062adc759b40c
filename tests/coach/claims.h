// Reads the squares, counts and key words out of a sentence in any of the three languages.
#pragma once

#include <algorithm>
#include <array>
#include <string>
#include <vector>

#include "base/square.h"
#include "base/text.h"
#include "coach/language.h"
#include "support/catch.h"

namespace cornerstone::test {

// The same key words in English, Russian and Slovenian.
using Key = std::array<std::string_view, 3>;

inline bool says(std::string_view text, coach::Language language, const Key& key) {
  return contains(text, key[static_cast<int>(language)]);
}

struct Noun {
  std::string_view meaning;
  std::array<std::vector<std::string_view>, 3> forms;  // as the object of a verb
};

inline std::size_t form_for(coach::Language language, int number) {
  const std::string digits = "0" + std::to_string(number);
  const char units = digits.back(), tens = digits[digits.size() - 2];
  if (language == coach::Language::en) return number == 1 ? 0 : 1;
  if (language == coach::Language::ru)
    return tens == '1' || units == '0' || units > '4' ? 2 : units == '1' ? 0 : 1;
  return tens != '0' || units == '0' || units > '4' ? 3 : units == '1' ? 0 : units == '2' ? 1 : 2;
}

struct Claims {
  std::vector<Square> squares;
  std::vector<std::string> counts;  // such as "4 squares" or "1 discs", whatever the language
};

// A number counts only if a known noun follows it in the form that the number requires.
inline Claims claims_in(std::string text, coach::Language language) {
  static const std::vector<Noun> kNouns = {
      {"squares",
       {{{"square", "squares"}, {"клетку", "клетки", "клеток"}, {"polje", "polji", "polja", "polj"}}}},
      {"discs", {{{"disc", "discs"}, {"фишку", "фишки", "фишек"}, {"žeton", "žetona", "žetone", "žetonov"}}}},
      {"moves", {{{"move", "moves"}, {"ход", "хода", "ходов"}, {"potezo", "potezi", "poteze", "potez"}}}},
      {"men", {{{"man", "men"}, {"шашку", "шашки", "шашек"}, {"figuro", "figuri", "figure", "figur"}}}},
  };
  for (const std::string_view rule :
       {"истечения 40", "Правило 40", "равилу 40", "правило 40", "iztekom 40", "pravilu 40"}) {
    if (const std::size_t at = text.find(rule); at != std::string::npos) text.erase(at, rule.size());
  }
  std::ranges::replace_if(
      text, [](char c) { return c == '.' || c == ',' || c == ':'; }, ' ');
  const std::vector<std::string_view> words = split_words(text);
  Claims claims;
  for (std::size_t i = 0; i < words.size(); ++i) {
    if (const auto square = parse_square(words[i])) claims.squares.push_back(*square);
    const auto number = parse_integer(words[i]);
    if (!number || i + 1 == words.size()) continue;
    for (const Noun& noun : kNouns) {
      if (noun.forms[static_cast<int>(language)][form_for(language, static_cast<int>(*number))] ==
          words[i + 1]) {
        claims.counts.push_back(std::string(words[i]).append(" ").append(noun.meaning));
      }
    }
  }
  return claims;
}

}  // namespace cornerstone::test
