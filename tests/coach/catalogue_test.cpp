// The catalogues agree with one another. An entry that one of them lacks does not compile.
#include <algorithm>
#include <map>
#include <set>

#include "base/text.h"
#include "coach/phrases.h"
#include "play/vocabulary.h"
#include "support/catch.h"

namespace cornerstone::test {
namespace {

using coach::Language;
using coach::Phrase;

// Each catalogue is read, so that an entry that English lacks does not compile either.
#define PHRASE(name, text) {#name, coach::phrases::name},
#define WORD PHRASE
const std::map<std::string_view, Phrase> kEntries = {
#include "coach/catalogue/en.inc"
#include "coach/catalogue/ru.inc"
#include "coach/catalogue/sl.inc"
};
#undef WORD
#undef PHRASE

#define PHRASE(name, text)
#define WORD(name, text) coach::phrases::name,
const std::vector<Phrase> kTypedWords = {
#include "coach/catalogue/en.inc"
};
#undef WORD
#undef PHRASE

struct Placeholders {
  std::set<char> values;
  std::set<char> counted;  // those with plural forms
  bool are_well_formed = true;
};

Placeholders placeholders_in(std::string_view text, Language language) {
  const std::map<Language, std::size_t> forms = {{Language::en, 2}, {Language::ru, 3}, {Language::sl, 4}};
  Placeholders found;
  const std::vector<std::string_view> pieces = split(text, '{');
  if (contains(pieces.front(), "}")) found.are_well_formed = false;
  for (const std::string_view piece : Words(pieces).subspan(1)) {
    const std::vector<std::string_view> halves = split(piece, '}');
    const std::vector<std::string_view> parts = split(halves.front(), '|');
    if (halves.size() != 2 || parts.front().size() != 1 || !is_digit(parts.front()[0]) ||
        (parts.size() != 1 && parts.size() != 1 + forms.at(language))) {
      found.are_well_formed = false;
      continue;
    }
    found.values.insert(parts.front()[0]);
    if (parts.size() > 1) found.counted.insert(parts.front()[0]);
  }
  return found;
}

TEST_CASE("every phrase is translated, with the same values and a form for every number") {
  REQUIRE(kEntries.size() > kTypedWords.size());
  for (const auto& entry : kEntries) {
    const Placeholders english = placeholders_in(entry.second.en, Language::en);
    for (const Language language : coach::kLanguages) {
      INFO(entry.first << " in " << name_of(language));
      const Placeholders translated = placeholders_in(entry.second.in(language), language);
      CHECK_FALSE(entry.second.in(language).empty());
      CHECK(translated.are_well_formed);
      CHECK(translated.values == english.values);
      // Only English tells which values are numbers.
      CHECK(std::ranges::includes(english.counted, translated.counted));
    }
  }
}

TEST_CASE("a badly written placeholder is noticed") {
  CHECK(placeholders_in("{1}: {0|disc|discs}", Language::en).are_well_formed);
  CHECK_FALSE(placeholders_in("{0|ход|хода}", Language::ru).are_well_formed);
  for (const std::string_view text : {"{0", "0}", "{}", "{a}", "{0}}", "{0|disc}"}) {
    INFO(text);
    CHECK_FALSE(placeholders_in(text, Language::en).are_well_formed);
  }
}

TEST_CASE("every typed word is one word with one meaning") {
  REQUIRE_FALSE(kTypedWords.empty());
  for (const Phrase& word : kTypedWords) {
    for (const Language language : coach::kLanguages) {
      CHECK(split_words(word.in(language)).size() == 1);
      CHECK(play::english_for(word.in(language)) == std::string(word.en));
    }
  }
}

TEST_CASE("a phrase that has only English is said in English, with its plurals") {
  for (const Language language : coach::kLanguages) {
    CHECK(say(language, {.en = "{0|stone|stones}"}, {21}) == "21 stones");
  }
}

}  // namespace
}  // namespace cornerstone::test
