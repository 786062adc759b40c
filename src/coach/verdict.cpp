#include "coach/verdict.h"

#include <algorithm>
#include <array>

#include "coach/game_coach.h"

namespace cornerstone::coach {
namespace {

// A mate has no size, so it is given one that an estimate can be compared with.
int loss_between(const Scale& scale, const Score& given, const Score& best) {
  if (given.mate && best.mate && (*given.mate > 0) == (*best.mate > 0))
    return 100 * (*given.mate - *best.mate);
  if (!given.mate && !best.mate) return best.centi - given.centi;
  const auto worth = [&](const Score& score) {
    return std::clamp(score.centi, -scale.blunder, scale.blunder);
  };
  // However bad the position seems, a move that is proved to lose gives up the last chance.
  return std::max(worth(best) - worth(given), given.mate.value_or(0) < 0 ? scale.mistake : 0);
}

// An estimate must be clear of zero to count as a result.
bool changes_result(const Game& game, const Scale& scale, const Score& given, const Score& best) {
  const std::optional<Fate> fate = proved_fate(game, given), best_fate = proved_fate(game, best);
  if (fate && best_fate) return fate < best_fate;
  const bool is_lost = fate ? fate == Fate::loses : given.centi <= -scale.mistake;
  const bool was_won = best_fate ? best_fate == Fate::wins : best.centi >= scale.mistake;
  return is_lost && (was_won || (fate && !best_fate && best.centi > -scale.inaccuracy));
}

Mark mark_for(const Scale& scale, int loss) {
  if (loss >= scale.blunder) return Mark::blunder;
  if (loss >= scale.mistake) return Mark::mistake;
  return loss >= scale.inaccuracy ? Mark::inaccuracy : Mark::none;
}

}  // namespace

std::optional<Fate> proved_fate(const Game& game, const Score& score) {
  if (!score.is_proved()) return std::nullopt;
  const int lead = score.mate ? *score.mate : *score.exact;
  if (lead != 0) return lead > 0 ? Fate::wins : Fate::loses;
  const std::optional<Side> winner = tie_winner(game.rules());
  if (!winner) return Fate::draws;
  return winner == game.position().turn ? Fate::wins : Fate::loses;
}

std::string_view name_of(Grade grade) {
  constexpr std::array<std::string_view, 5> kNames = {"best", "good", "inaccuracy", "mistake", "decisive"};
  return kNames[static_cast<int>(grade)];
}

std::string_view name_of(Mark mark) {
  constexpr std::array<std::string_view, 4> kNames = {"", "?!", "?", "??"};
  return kNames[static_cast<int>(mark)];
}

Verdict compare(const Game& game, const Line& given, const Line& best) {
  const bool is_exact = given.score.is_proved() && best.score.is_proved();
  if (given.move() == best.move() || given.score.centi >= best.score.centi) return {.is_exact = is_exact};
  const Scale& scale = game.kind()->coach().scale;
  const int loss = std::max(0, loss_between(scale, given.score, best.score));
  if (changes_result(game, scale, given.score, best.score))
    return {Grade::decisive, Mark::blunder, loss, is_exact};
  const Mark mark = mark_for(scale, loss);
  const Grade grade = mark == Mark::none         ? Grade::good
                      : mark == Mark::inaccuracy ? Grade::inaccuracy
                                                 : Grade::mistake;
  return {grade, mark, loss, is_exact};
}

}  // namespace cornerstone::coach
