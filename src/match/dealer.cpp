#include "match/dealer.h"

#include <algorithm>
#include <utility>

namespace cornerstone::match {

Dealer::Dealer(Tally& tally, Journal* journal, MayStart may_start)
    : tally_(tally), journal_(journal), may_start_(std::move(may_start)), next_(tally.next_needed()) {}

std::optional<std::int64_t> Dealer::deal() {
  std::erase_if(passed_over_, [this](std::int64_t game) { return !is_wanted(game); });
  for (const std::int64_t game : passed_over_) {
    if (take(game)) return passed_over_.extract(game).value();
  }
  next_ = std::max(next_, tally_.next_needed());
  while (is_wanted(tally_.next_needed()) && tally_.schedule().holds(next_) && may_start_(next_)) {
    const std::int64_t game = std::exchange(next_, tally_.schedule().game_after(next_));
    if (take(game)) return game;
    if (is_wanted(game)) passed_over_.insert(game);
  }
  return std::nullopt;
}

bool Dealer::is_wanted(std::int64_t game) const {
  return !tally_.is_complete() && !tally_.has(game) && (journal_ == nullptr || !journal_->has_become_joint());
}

bool Dealer::take(std::int64_t game) {
  if (!is_wanted(game)) return false;
  if (journal_ == nullptr) return true;
  if (!journal_->claim(game)) return false;
  journal_->catch_up(tally_);  // the claim may be free because the game has just been stored
  if (is_wanted(game)) return true;
  journal_->release(game);
  return false;
}

}  // namespace cornerstone::match
