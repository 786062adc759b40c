#include "play/player_rating.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace cornerstone::play {
namespace {

int to_tens(double value) { return 10 * static_cast<int>(std::lround(value / 10)); }

}  // namespace

void PlayerRating::add(int opponent_elo, double points) {
  constexpr double kPerElo = std::numbers::ln10 / 400;
  constexpr double kDrift = 12;  // people learn, so old games must fade
  const double expected = 1 / (1 + std::exp(kPerElo * (opponent_elo - elo)));
  const double variance =
      1 / (1 / (deviation * deviation + kDrift * kDrift) + kPerElo * kPerElo * expected * (1 - expected));
  elo = std::max(elo + kPerElo * variance * (points - expected), 0.0);
  deviation = std::sqrt(variance);
  ++games;
}

int PlayerRating::rounded() const { return to_tens(elo); }

int PlayerRating::margin() const { return to_tens(1.96 * deviation); }

double points_in(const SavedGame& finished) {
  if (!finished.winner()) return 0.5;
  return finished.winner() == finished.terms.player ? 1 : 0;
}

PlayerRating rating_from(std::span<const PastGame> games) {
  PlayerRating rating;
  for (const PastGame& past : games) {
    if (past.saved.terms.is_rated) rating.add(past.saved.terms.computer_elo, points_in(past.saved));
  }
  return rating;
}

}  // namespace cornerstone::play
