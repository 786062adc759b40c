#include "match/runner.h"

#include <fmt/format.h>

#include <algorithm>
#include <exception>
#include <thread>

#include "base/error.h"
#include "match/console.h"
#include "match/journal.h"
#include "match/journal_entry.h"
#include "match/report.h"
#include "match/table.h"

namespace cornerstone::match {
namespace {

class Runner {
 public:
  Runner(const Setup& setup, Openings& openings, const RunOptions& options)
      : setup_(setup),
        openings_(openings),
        options_(options),
        console_(share_of(setup.games, setup.shard), options.log),
        tally_(setup) {
    if (options.folder) journal_.emplace(*options.folder, setup, tally_);
  }

  std::string run() {
    const std::int64_t played = tally_.totals().games();
    if (played > 0) console_.note(fmt::format("resuming after {} games", played));
    if (const auto size = openings_.size(); size && 2 * *size < setup_.games) {
      console_.note(fmt::format("the openings are enough for {} games, and then repeat", 2 * *size));
    }
    console_.show_progress(played, running_score(setup_, tally_));
    {
      std::vector<std::jthread> tables;
      for (int table = 1; table <= options_.concurrency; ++table)
        tables.emplace_back([this, table] { work(table); });
    }
    if (failure_) std::rethrow_exception(failure_);
    return final_report(setup_, tally_);
  }

 private:
  void work(int table) {
    try {
      play_at(table);
    } catch (...) {
      const std::lock_guard lock(mutex_);
      if (!failure_) failure_ = std::current_exception();
      is_over_ = true;
    }
  }

  void play_at(int number) {
    Table table(number, setup_, options_.timeouts, console_, watch_);
    while (const std::optional<Fixture> fixture = next_fixture()) {
      if (const std::optional<PlayedGame> game = table.play(*fixture, is_over_)) record(*game);
    }
    table.quit();
  }

  std::optional<Fixture> next_fixture() {
    const std::lock_guard lock(mutex_);
    while (!is_over_ && !tally_.is_complete()) {
      const std::int64_t number = game_after(dealt_++, setup_.shard);
      if (number > setup_.games) break;
      if (!tally_.has(number)) return Fixture{number, openings_.for_pair(pair_of(number))};
    }
    return std::nullopt;
  }

  void record(const PlayedGame& game) {
    const std::lock_guard lock(mutex_);
    if (journal_) journal_->append(journal_entry(setup_, game));
    tally_.add(game.summary);
    if (tally_.is_complete()) is_over_ = true;
    console_.show_progress(tally_.totals().games(), running_score(setup_, tally_));
  }

  const Setup& setup_;
  Openings& openings_;
  const RunOptions& options_;
  Console console_;
  PauseWatch watch_;
  std::atomic<bool> is_over_ = false;

  std::mutex mutex_;  // for the openings, and all that follows
  Tally tally_;
  std::optional<Journal> journal_;
  std::int64_t dealt_ = 0;
  std::exception_ptr failure_;
};

}  // namespace

std::string run_match(const Setup& setup, Openings& openings, const RunOptions& options) {
  for (const EngineSpec& engine : setup.engines) {
    require_expressible(engine, *setup.rules, openings.has_set_up_positions());
  }
  return Runner(setup, openings, options).run();
}

}  // namespace cornerstone::match
