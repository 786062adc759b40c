// Ends a hopeless or a dead-level game early, on the engines' own scores, which are in hundredths.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "core/game.h"

namespace cornerstone::match {

// A side loses once it has scored itself `score` or more behind on `moves` moves in a row.
struct ResignRule {
  std::int64_t moves = 1;
  std::int64_t score = 0;
  bool is_two_sided = false;  // the winner must have agreed for as long

  std::string text() const;
};

// From move `first_move` on, a game is drawn once each side's last `moves` scores are within `score` of 0.
struct DrawRule {
  std::int64_t first_move = 0;
  std::int64_t moves = 1;
  std::int64_t score = 0;

  std::string text() const;
};

// These throw a bad-argument Error.
ResignRule parse_resign_rule(std::string_view text);
DrawRule parse_draw_rule(std::string_view text);

struct Adjudication {
  std::optional<ResignRule> resign;
  std::optional<DrawRule> draw;

  bool is_on() const { return resign || draw; }
};

struct Ruling {
  std::optional<Side> winner;
  std::string reason;
};

// Follows one game.
class Adjudicator {
 public:
  explicit Adjudicator(const Adjudication& rules) : rules_(rules) {}

  // The score is the mover's, and a move without one ends its streaks. Empty if the game goes on.
  std::optional<Ruling> after_move(const Game& game, Side mover, std::optional<std::int64_t> score);

 private:
  struct Streaks {
    std::int64_t losing = 0;
    std::int64_t winning = 0;
    std::int64_t level = 0;
  };

  std::optional<Ruling> resignation(const ResignRule& rule) const;
  std::optional<Ruling> draw(const DrawRule& rule, const Game& game) const;

  Adjudication rules_;
  std::array<Streaks, 2> streaks_;  // by side
};

}  // namespace cornerstone::match
