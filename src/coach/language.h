// The languages that the program speaks, and how a phrase is worded in each.
#pragma once

#include <array>
#include <initializer_list>
#include <span>
#include <string>
#include <string_view>
#include <utility>

namespace cornerstone::coach {

enum class Language { en, ru, sl };

inline constexpr std::array<Language, 3> kLanguages = {Language::en, Language::ru, Language::sl};

constexpr std::string_view name_of(Language language) {
  return language == Language::en ? "en" : language == Language::ru ? "ru" : "sl";
}

// Accepts either letter case. Throws a bad-argument Error.
Language parse_language(std::string_view text);

// Which form of a word goes with a number, counting from 0. English has the forms for 1 and 2, Russian those
// for 1, 2 and 5, and Slovenian those for 1, 2, 3 and 5.
int plural_form(Language language, int number);

// One message in every language. "{0}" stands for the first value, and "{0|disc|discs}" for that value, which
// must be a number, followed by the form that goes with it. The program's own are in coach/phrases.h.
struct Phrase {
  std::string_view en, ru, sl;

  // Empty if it has not been translated.
  constexpr std::string_view in(Language language) const {
    return language == Language::en ? en : language == Language::ru ? ru : sl;
  }
};

struct Value {
  Value(int given) : text(std::to_string(given)), number(given) {}
  Value(std::string given) : text(std::move(given)) {}
  Value(std::string_view given) : text(given) {}

  std::string text;
  int number = 0;
};

// A phrase that has not been translated is said in English. Braces in a value stay text.
std::string say(Language language, const Phrase& phrase, std::initializer_list<Value> values = {});

std::string say_with(Language language, const Phrase& phrase, std::span<const Value> values);

// "a", "a and b" or "a, b and c". There must be at least one.
std::string listed(std::span<const std::string> items, Language language);

}  // namespace cornerstone::coach
