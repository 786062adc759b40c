#include "records/game_records.h"

#include <fmt/format.h>

#include "base/error.h"
#include "core/notation.h"
#include "records/lists/positions.h"
#include "records/moves/playing.h"
#include "records/text/words.h"

namespace cornerstone::records {

std::string_view GameRecords::play_word(Game& game, std::string_view word) const {
  while (!word.empty()) {
    const std::string_view move = game.rules().first_move_in(word);
    const bool is_played = is_pass_text(move) ? try_pass(game) : try_text(game, move);
    if (!is_played) break;
    word.remove_prefix(move.size());
  }
  return word;
}

std::string GameRecords::reason_against(const Game& game, std::string_view move) const {
  if (game.is_over()) return in_quotes(move) + ": the game has ended before this move";
  try {
    Game(game).play_text(move);
  } catch (const Error& error) {
    return error.what();
  }
  return no_move_fits(move);
}

// The longest run of fields that the rules accept.
std::optional<WrittenPosition> GameRecords::position_at_start_of(std::string_view text, GameKind kind) const {
  constexpr int kMostFields = 6;
  const RulesPtr rules = make_rules(kind);
  std::optional<WrittenPosition> longest;
  std::string_view rest = text;
  for (int fields = 0; fields < kMostFields && !take_field(rest).empty(); ++fields) {
    const std::string_view front = text.substr(0, text.size() - rest.size());
    if (is_position(*rules, front)) longest = WrittenPosition{kind, std::string(front), front.size()};
  }
  return longest;
}

void GameRecords::declare_scores(Record& record, int first, int second) const {
  Result result;
  if (first != second) result.winner = first > second ? named_first() : opposite(named_first());
  record.declare(result);
}

Record GameRecords::read_tree(const Properties& /*properties*/, const Assumptions& /*assumptions*/) const {
  throw Error(ErrorCode::bad_file, "this game is not read from GGF or SGF");
}

std::string GameRecords::write_tree(const Record& record, TreeForm form) const {
  const std::string title = capitalised_name(record.game.kind());
  const bool starts_with_vowel = title.find_first_of("AEIOU") == 0;
  throw Error(ErrorCode::bad_argument,
              fmt::format("{} cannot hold {} {} game; use PGN", form == TreeForm::ggf ? "GGF" : "SGF",
                          starts_with_vowel ? "an" : "a", title));
}

std::string all_titles() {
  std::vector<std::string> titles;
  for (const GameKind kind : all_games()) titles.push_back(capitalised_name(kind));
  return join(titles, " or ");
}

}  // namespace cornerstone::records
