#include "records/fields/field_names.h"

#include <array>
#include <string>

#include "records/text/words.h"

namespace cornerstone::records {
namespace {

// Each word has a space on both sides, and no ASCII capital.
constexpr std::array<std::pair<std::string_view, std::string_view>, 14> kSpellings = {{
    {"Black",
     " black blackplayer playerblack pb чёрные Чёрные черные Черные črni Črni schwarz noir noirs 黒 黑 ● "},
    {"White", " white whiteplayer playerwhite pw белые Белые beli weiss weiß blanc blancs 白 ○ "},
    {kFirstPlayerField, " player1 firstplayer "},
    {kSecondPlayerField, " player2 secondplayer "},
    {"BlackElo", " blackelo blackrating "},
    {"WhiteElo", " whiteelo whiterating "},
    {"Event", " event tournament турнир Турнир turnir "},
    {"Site", " site "},
    {"Round", " round тур Тур krog "},
    {"Date", " date year дата Дата год Год datum "},
    {"Result", " result результат Результат rezultat "},
    {"Termination", " termination "},
    {kTurnField, " turn side tomove sidetomove "},
    {kMovesField, " moves gamemoves movelist transcript history kifu ходы Ходы poteze 棋譜 "},
}};

}  // namespace

std::string_view tag_for(std::string_view name) {
  constexpr std::size_t kLongestName = 64;
  if (name.size() > kLongestName) return {};
  std::string word = ' ' + to_lower(name);
  word.erase(std::remove_if(word.begin() + 1, word.end(), is_mark), word.end());
  if (word.ends_with("name")) word.resize(word.size() - 4);
  word += ' ';
  for (const auto& [tag, spellings] : kSpellings) {
    if (spellings.find(word) != std::string_view::npos) return tag;
  }
  return {};
}

bool is_heading(std::string_view name) {
  return holds(
      " id no name names game games player players board fen position info meta metadata header headers "
      "tags data details match record gameinfo game_info ",
      ' ' + to_lower(name) + ' ');
}

bool has_any_word(std::string_view name, std::string_view words) {
  const std::string lower = to_lower(name);
  return std::ranges::any_of(split_words(words), [&](std::string_view word) { return holds(lower, word); });
}

std::string stem_of(std::string name) {
  std::erase_if(name, is_digit);
  return name;
}

bool is_colour(std::string_view word) {
  const std::string_view bare = without_marks(word), tag = tag_for(word);
  return tag == "Black" || tag == "White" || same_ignoring_case(bare, "b") || same_ignoring_case(bare, "w");
}

std::vector<Tag> fields_on(std::string_view line) {
  if (!holds(line, ":") || tag_for(split_once(line, ':').first).empty()) return {};
  std::vector<Tag> fields;
  const std::vector<std::string_view> parts = split(line, ':');
  fields.push_back({std::string(tag_for(parts[0]))});
  for (std::size_t i = 1; i < parts.size(); ++i) {
    // The last word before a colon may name the next field.
    const std::size_t last_word = parts[i].find_last_of(" \t") + 1;
    const bool is_last = i + 1 == parts.size();
    const std::string_view next = is_last || last_word == 0 ? "" : tag_for(parts[i].substr(last_word));
    fields.back().value.append(next.empty() ? parts[i] : parts[i].substr(0, last_word));
    if (next.empty() && !is_last) fields.back().value += ':';
    if (!next.empty()) fields.push_back({std::string(next)});
  }
  for (Tag& field : fields)
    field.value = trim(field.value.substr(0, field.value.find_last_not_of(" \t,;") + 1));
  // "Black: 34" counts discs.
  std::erase_if(fields, [](const Tag& field) {
    return field.value.empty() || field.name == kMovesField ||
           (is_colour(field.name) && parse_integer(field.value));
  });
  return fields;
}

}  // namespace cornerstone::records
