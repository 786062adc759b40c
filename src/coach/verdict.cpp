#include "coach/verdict.h"

#include <algorithm>
#include <array>
#include <utility>

#include "coach/game_coach.h"

namespace cornerstone::coach {
namespace {

// `best` outranks `given`, so the loss is above zero. A mate has no size, so beside an estimate the loss is
// how far that falls short of deciding the game.
int loss_between(const Scale& scale, const Score& given, const Score& best) {
  if (given.mate && best.mate && (*given.mate > 0) == (*best.mate > 0))
    return std::max(100 * (*given.mate - *best.mate), 1);
  if (!given.mate && !best.mate) return std::max(best.centi - given.centi, 1);
  const auto lead = [&](const Score& score) {
    return std::clamp(score.centi, -scale.blunder, scale.blunder);
  };
  // However bad the position seems, a move that is proved to lose gives up the last chance.
  return std::max(lead(best) - lead(given), given.mate.value_or(0) < 0 ? scale.mistake : scale.noticeable);
}

// An estimate must be clear of zero to count as a result.
bool changes_result(const Game& game, const Scale& scale, const Score& given, const Score& best, int komi) {
  const std::optional<Fate> fate = proved_fate(game, given, komi), best_fate = proved_fate(game, best, komi);
  if (fate && best_fate) return fate < best_fate;
  const bool is_lost = fate ? fate == Fate::loses : given.centi + komi <= -scale.mistake;
  const bool was_won = best_fate ? best_fate == Fate::wins : best.centi + komi >= scale.mistake;
  const bool was_level = !best_fate && best.centi + komi > (given.mate ? -scale.inaccuracy : 0);
  return is_lost && (was_won || (fate && was_level));
}

Mark mark_for(const Scale& scale, int loss) {
  if (loss >= scale.blunder) return Mark::blunder;
  if (loss >= scale.mistake) return Mark::mistake;
  return loss >= scale.inaccuracy ? Mark::inaccuracy : Mark::none;
}

}  // namespace

std::optional<Fate> proved_fate(const Game& game, const Score& score, int komi) {
  if (!score.is_proved()) return std::nullopt;
  const int lead = score.mate ? *score.mate : 100 * *score.exact + komi;
  if (lead != 0) return lead > 0 ? Fate::wins : Fate::loses;
  const std::optional<Side> winner = tie_winner(game.rules());
  if (!winner) return Fate::draws;
  return winner == game.position().turn ? Fate::wins : Fate::loses;
}

bool outranks(const Game& game, const Score& score, const Score& other, int komi) {
  const auto rank = [&](const Score& of) {
    return std::pair(proved_fate(game, of, komi).value_or(Fate::draws), of.centi);
  };
  return rank(score) > rank(other);
}

std::string_view name_of(Grade grade) {
  constexpr std::array<std::string_view, 6> kNames = {"best",    "good",    "inaccuracy",
                                                      "mistake", "blunder", "decisive"};
  return kNames[static_cast<int>(grade)];
}

std::string_view name_of(Mark mark) {
  constexpr std::array<std::string_view, 4> kNames = {"", "?!", "?", "??"};
  return kNames[static_cast<int>(mark)];
}

Verdict compare(const Game& game, const Line& given, const Line& best, const Circumstances& circumstances) {
  constexpr std::array kGradeOfMark = {Grade::good, Grade::inaccuracy, Grade::mistake, Grade::blunder};
  const bool is_exact = given.score.is_proved() && best.score.is_proved();
  if (given.move() == best.move() || !outranks(game, best.score, given.score, circumstances.komi))
    return {.is_exact = is_exact};
  const Scale& scale = game.kind()->coach().scale;
  const int loss = loss_between(scale, given.score, best.score);
  const bool is_decisive = changes_result(game, scale, given.score, best.score, circumstances.komi);
  const Mark mark = is_decisive ? Mark::blunder : mark_for(scale, loss);
  if (circumstances.expert_agrees) return {Grade::good, Mark::none, loss, is_exact, mark != Mark::none};
  return {is_decisive ? Grade::decisive : kGradeOfMark[static_cast<int>(mark)], mark, loss, is_exact};
}

}  // namespace cornerstone::coach
