#include "play/vocabulary.h"

#include <algorithm>
#include <utility>
#include <vector>

#include "base/text.h"
#include "coach/phrases.h"
#include "core/game_module.h"

namespace cornerstone::play {
namespace {

constexpr coach::Phrase kWords[] = {
#define PHRASE(name, text)
#define WORD(name, text) coach::phrases::name,
#include "coach/catalogue/en.inc"
#undef PHRASE
#undef WORD
};

using Synonym = std::pair<std::string_view, std::string_view>;

constexpr Synonym kSynonyms[] = {
    {"h", "hint"},        {"u", "undo"},
    {"r", "redo"},        {"q", "quit"},
    {"exit", "quit"},     {"?", "help"},
    {"color", "colour"},  {"me", "you"},
    {"history", "moves"}, {"сложный", "hard"},
    {"отмена", "undo"},   {"отменить", "undo"},
    {"rules", "help"},    {"menu", "help"},
    {"rating", "elo"},    {"retry", "again"},
    {"правила", "help"},  {"меню", "help"},
    {"справка", "help"},  {"вы", "you"},
    {"я", "you"},         {"по очереди", "alternate"},
    {"рейтинг", "elo"},   {"сдаться", "resign"},
    {"выйти", "quit"},    {"pravila", "help"},
    {"meni", "help"},     {"vi", "you"},
    {"jaz", "you"},
};

constexpr Synonym kAccents[] = {{"ё", "е"}, {"Ё", "е"}, {"č", "c"}, {"Č", "c"},
                                {"ž", "z"}, {"Ž", "z"}, {"š", "s"}, {"Š", "s"}};

void replace_all(std::string& text, std::string_view from, std::string_view to) {
  for (std::size_t at = text.find(from); at != std::string::npos; at = text.find(from, at + to.size())) {
    text.replace(at, from.size(), to);
  }
}

std::string simplified(std::string_view word) {
  constexpr std::string_view kCapitals = "АБВГДЕЖЗИЙКЛМНОПРСТУФХЦЧШЩЪЫЬЭЮЯ";
  constexpr std::string_view kSmall = "абвгдежзийклмнопрстуфхцчшщъыьэюя";
  std::string text = to_lower(word);
  for (std::size_t at = 0; at < kCapitals.size(); at += 2)
    replace_all(text, kCapitals.substr(at, 2), kSmall.substr(at, 2));
  for (const auto& [accented, plain] : kAccents) replace_all(text, accented, plain);
  return text;
}

}  // namespace

std::string latin_squares(std::string_view typed) {
  constexpr Synonym kSounds[] = {{"б", "b"}, {"ц", "c"}, {"д", "d"}, {"э", "e"}, {"ф", "f"},
                                 {"г", "g"}, {"ж", "g"}, {"х", "h"}, {"аш", "h"}};
  std::string text = simplified(typed);
  for (const auto& [letter, latin] : kSounds) {
    for (char rank = '1'; rank <= '8'; ++rank)
      replace_all(text, std::string(letter) + rank, std::string(latin) + rank);
  }
  return text;
}

std::vector<std::string_view> typed_words(std::string_view line) {
  if (line.starts_with(kByteOrderMark)) line.remove_prefix(kByteOrderMark.size());
  return split_words(line);
}

std::string english_for(std::string_view typed) {
  const std::string word = simplified(join(split_words(typed)));
  for (const auto& [synonym, english] : kSynonyms) {
    if (word == synonym) return std::string(english);
  }
  if (const GameKind kind = find_game(word)) return std::string(name_of(kind));
  for (const coach::Phrase& known : kWords) {
    if (word == known.en || word == simplified(known.ru) || word == simplified(known.sl))
      return std::string(known.en);
  }
  return std::string(typed);
}

std::string local_words(std::string_view english, coach::Language language) {
  std::vector<std::string_view> words = split(english, '|');
  for (std::string_view& word : words) {
    const auto* const known = std::ranges::find(kWords, word, &coach::Phrase::en);
    if (known != std::end(kWords)) word = known->in(language);
  }
  return join(words, "|");
}

}  // namespace cornerstone::play
