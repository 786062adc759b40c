// Finds the game, and the settings, under which written moves make sense.
#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "records/assumed.h"
#include "records/moves/movetext.h"
#include "records/record.h"

namespace cornerstone::records {

struct GameRecords;

// Where a game might have started.
struct Start {
  RulesPtr rules;
  Position position;
};

// What to try for a record that does not state everything.
class Assumptions {
 public:
  explicit Assumptions(const Assumed& assumed);

  // The given settings if they are for this game, or else the defaults.
  const RulesPtr& rules_for(GameKind kind) const;

  GameKind likeliest_game() const { return starts_.front().rules->kind(); }
  bool names_game() const { return assumed_.rules != nullptr; }
  bool wants_variations() const { return assumed_.wants_variations; }
  const FileFormat& format() const { return assumed_; }
  void warn(const std::string& warning) const {
    if (assumed_.warn) assumed_.warn(warning);
  }

  // Every game's, likeliest first.
  std::span<const Start> starts() const { return starts_; }
  std::vector<Start> starts_of(GameKind kind) const;
  // Throws a bad-position Error.
  std::vector<Start> starts_at(GameKind kind, std::string_view position) const;

 private:
  std::vector<Start> starts_;
  Assumed assumed_;
};

// How far some moves could be played.
struct Progress {
  std::size_t plies = 0;
  std::size_t items = 0;
  std::size_t unplayed_bytes = 0;  // of the next item; 0 if all were played

  bool is_complete() const { return unplayed_bytes == 0; }
};

// Returns the part of the word that is not legal. Where a pass is forced, any word with no digit says so.
std::string_view play_with_passes(Game& game, const GameRecords& notation, std::string_view word);

// Plays the moves until one is illegal.
Progress play_moves(Game& game, const Movetext& movetext);

struct Reading {
  Record record;
  Progress progress;
};

// From the first start at which every move is legal, or else the one that gets furthest.
Reading best_reading(const Movetext& movetext, std::span<const Start> starts);

// Throws a Fault that names the illegal move, if there is one. If the moves are also legal in another game
// among the `rivals`, the record has that as a doubt.
Record complete_record(Reading&& reading, const Movetext& movetext, std::span<const Start> rivals);
// Both steps.
Record record_of(const Movetext& movetext, std::span<const Start> starts, const Assumptions& assumptions);

}  // namespace cornerstone::records
