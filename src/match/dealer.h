// Hands out the games that a tally needs, the lowest number first. In a folder it claims each, and comes back
// to those that other shards had claimed, in case they were killed.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <set>

#include "match/journal.h"
#include "match/tally.h"

namespace cornerstone::match {

class Dealer {
 public:
  // It must hold for the first game that the tally needs.
  using MayStart = std::function<bool(std::int64_t game)>;

  // The journal is null without a folder. The caller releases a game's claim once the game is stored.
  Dealer(Tally& tally, Journal* journal, MayStart may_start);

  // Empty if there is none for now.
  std::optional<std::int64_t> deal();

 private:
  bool is_wanted(std::int64_t game) const;
  bool take(std::int64_t game);

  Tally& tally_;
  Journal* journal_;
  MayStart may_start_;
  std::int64_t next_;                   // the first that has not been looked at
  std::set<std::int64_t> passed_over_;  // since another shard was playing them
};

}  // namespace cornerstone::match
