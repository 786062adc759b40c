// The player's rating on the computer's scale, by Glickman's Glicko system with one game a period.
#pragma once

#include <span>

#include "play/history.h"

namespace cornerstone::play {

struct PlayerRating {
  double elo = 800;  // a newcomer is taken to be somewhat weaker than medium
  double deviation = 350;
  int games = 0;

  // `points` is 0, 0.5 or 1.
  void add(int opponent_elo, double points);

  // To the nearest ten. The margin is half of the 95% interval.
  int rounded() const;
  int margin() const;
};

double points_in(const SavedGame& finished);
PlayerRating rating_from(std::span<const PastGame> games);

}  // namespace cornerstone::play
