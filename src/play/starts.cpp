#include "play/starts.h"

#include <cstdlib>

#include "base/files.h"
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
  return text.find('\0') == std::string_view::npos && std::filesystem::exists(path_from_text(text), ignored);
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
      const Report report = searcher.search(*rules, game.position(), {.limits = {.nodes = nodes}});
      return std::abs(report.best().score.centi) < part.scale.inaccuracy / 2;
    };
    if (!game.is_over() && is_level(20'000) && is_level(500'000)) return game;
  }
  return Game(rules);  // rules such as a very early deadline leave no even opening
}

Game whole_game(const Start& start, const RulesPtr& rules, Random& random, coach::Language language) {
  if (english_for(start.source) == "random") return even_opening(rules, random);
  if (names_a_file(start.source))
    return records::read_record(path_from_text(start.source), start.number, rules).game;
  if (std::optional<Game> opening = book::opening_named(start.source)) return *opening;
  try {
    return records::parse_record(start.source, rules).game;
  } catch (const Error& error) {
    throw Error(error.code(), say(language, coach::phrases::kNoSuchStart, {std::string_view(error.what())}));
  }
}

}  // namespace

Start start_in(Words words) {
  std::vector<std::size_t> numbers;
  for (Words name = words; !name.empty() && numbers.size() <= 2; name = name.first(name.size() - 1)) {
    if (names_a_file(text_spanning(name))) {
      return {std::string(text_spanning(name)), numbers.empty() ? 1 : numbers.back(),
              numbers.size() == 2 ? std::optional(numbers.front()) : std::nullopt};
    }
    const std::int64_t number = parse_integer(name.back()).value_or(-1);
    if (number < 0) break;
    numbers.push_back(static_cast<std::size_t>(number));
  }
  return {std::string(text_spanning(words))};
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
