#include "play/starts.h"

#include <cstdlib>
#include <random>

#include "base/files.h"
#include "base/system.h"
#include "base/typed_name.h"
#include "book/names.h"
#include "coach/explanation.h"
#include "coach/game_coach.h"
#include "coach/phrases.h"
#include "play/vocabulary.h"
#include "records/reader.h"
#include "search/searcher.h"

namespace cornerstone::play {
namespace {

bool names_a_file(std::string_view text) {
  std::error_code ignored;
  return text.find('\0') == std::string_view::npos && std::filesystem::exists(typed_path(text), ignored);
}

int lead_in(Searcher& searcher, const Game& game, std::uint64_t nodes) {
  return std::abs(
      searcher.search(game.rules(), game.position(), {.limits = {.nodes = nodes}}).best().score.centi);
}

// In one pass: the Nth game takes the place of the choice with a chance of one in N.
Game any_game_of(const std::filesystem::path& file, const RulesPtr& rules, Random& random) {
  records::RecordReader reader(file, rules);
  std::optional<Game> chosen;
  std::size_t seen = 0;
  while (const std::optional<records::Entry> entry = reader.next()) {
    if (entry->record && random.below(++seen) == 0) chosen = entry->record->game;
  }
  return chosen ? *chosen : records::read_record(file, 1, rules).game;  // which says what is wrong
}

// Random moves, of which none goes backward, until the expert finds the sides level.
Game even_opening(const RulesPtr& rules, Random& random) {
  constexpr std::size_t kPlies = 8;
  constexpr int kMostTries = 200;
  const coach::GameCoach& part = rules->kind()->coach();
  Searcher searcher(1);
  for (int tries = 0; tries < kMostTries; ++tries) {
    Game game(rules);
    while (game.moves().size() < kPlies && !game.is_over()) {
      const Move move = random.pick(game.legal_moves());
      game.play(move.is_pass() || part.temptation(game.position(), move) >= 0
                    ? move
                    : coach::by_temptation(game).front());
    }
    const auto is_level = [&](std::uint64_t nodes) {
      return lead_in(searcher, game, nodes) < part.scale.inaccuracy / 2;
    };
    if (!game.is_over() && is_level(20'000) && is_level(500'000)) return game;
  }
  return Game(rules);  // rules such as a very early deadline leave no even opening
}

Game whole_game(const Start& start, const RulesPtr& rules, Random& random, coach::Language language) {
  if (english_for(start.source) == "random") return even_opening(rules, random);
  if (names_a_file(start.source)) {
    const std::filesystem::path file = typed_path(start.source);
    return start.number ? records::read_record(file, *start.number, rules).game
                        : any_game_of(file, rules, random);
  }
  if (english_for(start.source) == "usual") return Game(rules);
  if (std::optional<Game> opening = book::opening_named(start.source)) return *opening;
  try {
    return records::parse_record(start.source, rules).game;
  } catch (const Error& error) {
    throw Error(error.code(), say(language, coach::phrases::kNoSuchStart, {std::string_view(error.what())}));
  }
}

}  // namespace

std::filesystem::path typed_path(std::string_view text) {
  text = unquoted(text);
  const std::string home = environment_variable("HOME");
  return path_from_text(text.starts_with("~/") && !home.empty() ? home + std::string(text.substr(1))
                                                                : std::string(text));
}

Start start_in(Words words) {
  std::vector<std::optional<std::size_t>> numbers;  // the last one first
  for (Words name = words; !name.empty() && numbers.size() <= 2; name = name.first(name.size() - 1)) {
    if (names_a_file(text_spanning(name))) {
      Start start = {std::string(text_spanning(name))};
      if (!numbers.empty()) start.number = numbers.back();
      if (numbers.size() == 2) start.plies = numbers.front();
      return start;
    }
    const std::int64_t number = parse_integer(name.back()).value_or(-1);
    if (number < 0 && english_for(name.back()) != "random") break;
    numbers.push_back(number < 0 ? std::nullopt : std::optional(static_cast<std::size_t>(number)));
  }
  return {std::string(unquoted(text_spanning(words)))};
}

std::optional<Start> repeatable(const Start& start) {
  if (english_for(start.source) == "random") return Start{"random", std::nullopt, start.plies};
  if (start.number || !names_a_file(start.source)) return std::nullopt;
  std::error_code ignored;
  const std::string file = text_of(std::filesystem::absolute(typed_path(start.source), ignored));
  return Start{printable(file), std::nullopt, start.plies};
}

bool is_fair_opening(const Game& game) {
  constexpr std::size_t kMostPlies = 12;
  if (game.is_set_up() || game.moves().size() > kMostPlies || game.is_over()) return false;
  Searcher searcher(1);
  return game.moves().empty() || lead_in(searcher, game, 200'000) < game.kind()->coach().scale.mistake;
}

Random random_for(int seed) {
  return Random(seed != 0 ? static_cast<unsigned>(seed) : std::random_device()());
}

Game game_at(const Start& start, const RulesPtr& rules, Random& random, coach::Language language) {
  try {
    Game game = whole_game(start, rules, random, language);
    const std::size_t played = game.moves().size();
    if (start.plies > played)
      throw Error(ErrorCode::bad_file,
                  say(language, coach::phrases::kTooFewPlies, {static_cast<int>(played)}));
    game.take_back(played - start.plies.value_or(played));
    return game;
  } catch (const Error& error) {
    throw Error(ErrorCode::bad_file, say(language, coach::phrases::kCannotStartFrom,
                                         {in_quotes(start.source), std::string_view(error.what())}));
  }
}

}  // namespace cornerstone::play
