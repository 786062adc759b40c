#include "records/text/look_alikes.h"

#include <algorithm>
#include <optional>

#include "base/code_point.h"
#include "base/text.h"
#include "records/text/words.h"

namespace cornerstone::records {
namespace {

struct Folding {
  std::u32string_view characters;
  std::string_view plain;
};

// The letters are Cyrillic.
constexpr Folding kFoldings[] = {
    {U"а", "a"},
    {U"А", "A"},
    {U"вь", "b"},
    {U"ВЬ", "B"},
    {U"с", "c"},
    {U"С", "C"},
    {U"е", "e"},
    {U"Е", "E"},
    {U"н", "h"},
    {U"Н", "H"},
    {U"о", "o"},
    {U"О", "O"},
    {U"х", "x"},
    {U"Х", "X"},
    {U"\u2010\u2011\u2012\u2013\u2014\u2015\u2212→", "-"},
    {U"…", "..."},
    {U"½", "1/2"},
    {U"“”„«»", "\""},
    {U"\u00a0\u2002\u2003\u2007\u2008\u2009\u200a\u202f\u3000", " "},
    {U"\u00ad\u200b\u200c\u200d\u200e\u200f\u2060\ufeff", ""},
};

std::optional<std::string> plain_form(std::string_view character) {
  constexpr char32_t kFirstFullWidth = U'！', kLastFullWidth = U'～';
  const char32_t code = code_point_of(character);
  if (code >= kFirstFullWidth && code <= kLastFullWidth) {
    return std::string(1, static_cast<char>(code - kFirstFullWidth + '!'));
  }
  for (const Folding& folding : kFoldings) {
    if (folding.characters.find(code) != std::u32string_view::npos) return std::string(folding.plain);
  }
  return std::nullopt;
}

// Calls `visit` with each character, and with what it folds to.
template <class Visit>
void for_each_character(std::string_view text, Visit visit) {
  while (!text.empty()) {
    const std::string_view character = text.substr(0, std::max<std::size_t>(utf8_length(text), 1));
    const std::optional<std::string> plain = character.size() > 1 ? plain_form(character) : std::nullopt;
    visit(character, plain ? std::string_view(*plain) : character);
    text.remove_prefix(character.size());
  }
}

// Moves and move numbers hold a digit, and rows of a board hold only discs and dashes.
bool is_notation(std::string_view word) {
  return is_ascii(word) && (std::ranges::any_of(word, is_digit) || same_ignoring_case(word, "pass") ||
                            word.find_first_not_of("xXoO*-.") == std::string_view::npos);
}

}  // namespace

std::string fold_look_alikes(std::string_view text) {
  std::string folded;
  for_each_character(text, [&](std::string_view, std::string_view plain) { folded += plain; });
  return folded;
}

std::string fold_notation(std::string_view text) {
  if (is_ascii(text)) return std::string(text);
  std::string result, as_typed, folded;
  const auto end_word = [&] {
    result += is_notation(folded) ? folded : as_typed;
    as_typed.clear();
    folded.clear();
  };
  for_each_character(text, [&](std::string_view character, std::string_view plain) {
    if (plain.find_first_of(" \t\n,;:|\"") == 0) {
      end_word();
      result += plain;
    } else {
      as_typed += character;
      folded += plain;
    }
  });
  end_word();
  return result;
}

}  // namespace cornerstone::records
