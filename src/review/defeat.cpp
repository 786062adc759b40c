#include "review/defeat.h"

#include <algorithm>
#include <vector>

#include "base/square.h"
#include "coach/phrases.h"
#include "coach/status.h"
#include "core/notation.h"

namespace cornerstone::review {
namespace {

// The loser's moves, last first.
class LosersMoves {
 public:
  LosersMoves(const Game& game, const Review& review, Side loser) : game_(game), review_(review) {
    for (std::size_t index = review.moves.size(); index-- > 0;) {
      if (game.position_before(index).turn == loser) indices_.push_back(index);
    }
    if (indices_.empty()) return;
    const coach::Explanation& first = at(indices_.back());
    const int lead = first.best.score.centi + first.komi;
    if (!first.best.score.is_proved() && lead > -game.kind()->coach().scale.blunder)
      level_ = std::min(lead, 0);
  }

  std::optional<Defeat> by_the_rules() const {
    const auto cause_of_loss = game_.kind()->coach().cause_of_loss;
    if (cause_of_loss == nullptr) return std::nullopt;
    std::optional<std::size_t> first_lost;
    for (const std::size_t index : indices_) {
      if (!loses_as_the_game_ended(index, at(index).line)) break;
      first_lost = index;
    }
    if (!first_lost ||
        (first_lost == indices_.back() && loses_as_the_game_ended(*first_lost, at(*first_lost).best)))
      return std::nullopt;
    return cause_of_loss(game_, *first_lost);
  }

  // The costliest move between the last level position and the first that was clearly lost.
  std::optional<Defeat> by_the_scores() const {
    const coach::Scale& scale = game_.kind()->coach().scale;
    const auto level = std::ranges::find_if(indices_, [&](std::size_t index) {
      return !is_behind(index, at(index).best.score, scale.inaccuracy);
    });
    if (indices_.empty()) return std::nullopt;
    if (level == indices_.end())
      return Defeat{"starting_position", indices_.back(), coach::phrases::kLostFromTheStart};
    if (!is_behind(*level, at(*level).line.score, scale.inaccuracy)) return std::nullopt;
    const auto cost = [&](std::size_t index) {
      return std::pair(!at(index).verdict.is_sound(), at(index).verdict.loss);
    };
    std::size_t costliest = *level;
    for (auto next = level;
         next != indices_.begin() && !is_behind(*next, at(*next).line.score, scale.mistake);) {
      --next;
      if (cost(*next) > cost(costliest)) costliest = *next;
    }
    const coach::Verdict& verdict = at(costliest).verdict;
    if (verdict.is_sound() && !verdict.is_excused)
      return Defeat{"small_steps", *level, coach::phrases::kLostByDegrees};
    return Defeat{"mistake", costliest, coach::phrases::kLostHere};
  }

 private:
  const coach::Explanation& at(std::size_t index) const { return review_.moves[index].explanation; }

  bool is_behind(std::size_t index, const Score& score, int margin) const {
    const int komi = at(index).komi;
    const Game before(game_.shared_rules(), game_.position_before(index));
    const std::optional<coach::Fate> fate = coach::proved_fate(before, score, komi);
    return fate ? fate == coach::Fate::loses : score.centi + komi <= level_ - margin;
  }

  // A line that stops short of the end is taken to do so.
  bool loses_as_the_game_ended(std::size_t index, const Line& line) const {
    if (line.score.mate.value_or(0) >= 0) return false;
    Position position = game_.position_before(index);
    for (const Move move : line.moves) position = game_.rules().after(position, move);
    const Outcome outcome = game_.rules().outcome(position);
    return !outcome.is_over() || outcome == game_.outcome();
  }

  const Game& game_;
  const Review& review_;
  std::vector<std::size_t> indices_;
  int level_ = 0;  // the score that counts as level, since the start may favour one side a little
};

}  // namespace

std::optional<Defeat> defeat_of(const Game& game, const Review& review, Side loser) {
  const LosersMoves moves(game, review, loser);
  const std::optional<Defeat> found =
      game.outcome().winner == opposite(loser) ? moves.by_the_rules() : std::nullopt;
  return found ? found : moves.by_the_scores();
}

std::string defeat_sentence(const Game& game, const Defeat& defeat, coach::Language language) {
  return say(language, defeat.phrase,
             {side_name(game.position_before(defeat.move_index).turn, language),
              move_text(game.moves()[defeat.move_index]), static_cast<int>(defeat.move_index) + 1,
              defeat.square ? square_name(*defeat.square) : ""});
}

}  // namespace cornerstone::review
