#include "match/runner.h"

#include <fmt/format.h>

#include <algorithm>
#include <condition_variable>
#include <exception>
#include <thread>

#include "base/error.h"
#include "match/console.h"
#include "match/journal.h"
#include "match/journal_entry.h"
#include "match/report.h"
#include "match/worker.h"

namespace cornerstone::match {
namespace {

class Runner {
 public:
  Runner(const Setup& setup, Openings& openings, const RunOptions& options, Steering* steering)
      : setup_(setup),
        openings_(openings),
        options_(options),
        steering_(steering),
        schedule_(setup.schedule()),
        console_(schedule_.size(), options),
        tally_(setup, [steering](int lead) {
          if (steering != nullptr) steering->count_pair(lead);
        }) {
    if (options.folder) journal_.emplace(*options.folder, setup, tally_);
    next_to_deal_ = tally_.next_needed();
  }

  Tally run() && {
    say_what_to_expect();
    if (tally_.is_complete()) return std::move(tally_);
    // Every engine starts before any game, so that a mistake in the last one's fields costs nothing.
    Worker first_worker(1, setup_, options_, console_, watch_);
    for (int engine = 0; engine < setup_.engine_count(); ++engine) first_worker.client_of(engine);
    show_progress();
    {
      std::vector<std::jthread> threads;
      for (int number = 2; number <= options_.concurrency; ++number) {
        threads.emplace_back([this, number] {
          Worker worker(number, setup_, options_, console_, watch_);
          work_with(worker);
        });
      }
      work_with(first_worker);
    }
    if (failure_) std::rethrow_exception(failure_);
    return std::move(tally_);
  }

 private:
  void say_what_to_expect() {
    if (tally_.games() > 0) console_.note(fmt::format("resuming after {} games", tally_.games()));
    if (const auto size = openings_.size(); size && 2 * *size < setup_.games) {
      console_.note(fmt::format("the openings are enough for {} games, and then repeat", 2 * *size));
    }
    const auto cpus = static_cast<int>(std::thread::hardware_concurrency());
    if (cpus > 0 && options_.concurrency > cpus &&
        std::ranges::any_of(setup_.engines, &EngineSpec::is_timed)) {
      console_.note(fmt::format("{} timed games at once on {} CPUs will take time from each other",
                                options_.concurrency, cpus));
    }
    for (int engine = 0; engine < setup_.engine_count(); ++engine) {
      if (!setup_.adjudication.is_on() || setup_.engines[engine].protocol != Protocol::gtp) continue;
      console_.note(fmt::format("'{}' gives no scores over GTP, so its games are not adjudicated",
                                setup_.name(engine)));
    }
  }

  void work_with(Worker& worker) {
    try {
      while (const std::optional<Fixture> fixture = next_fixture()) {
        if (const std::optional<PlayedGame> game = worker.play(*fixture, is_over_)) record(*fixture, *game);
      }
      worker.quit();
    } catch (...) {
      const std::lock_guard lock(mutex_);
      if (!failure_) failure_ = std::current_exception();
      is_over_ = true;
      news_.notify_all();
    }
  }

  std::optional<Fixture> next_fixture() {
    std::unique_lock lock(mutex_);
    while (!is_over_ && schedule_.holds(next_to_deal_)) {
      const std::int64_t number = next_to_deal_;
      if (steering_ != nullptr && !steering_->is_ready_for(pair_of(number))) {
        news_.wait(lock);
        continue;
      }
      next_to_deal_ = schedule_.game_after(number);
      if (tally_.has(number)) continue;
      Fixture fixture{number, schedule_.pairings()[schedule_.pairing_of(number)],
                      openings_.for_round(schedule_.round_of(number))};
      if (steering_ != nullptr) fixture.options = steering_->options_for(pair_of(number));
      return fixture;
    }
    return std::nullopt;
  }

  void record(const Fixture& fixture, const PlayedGame& game) {
    const std::lock_guard lock(mutex_);
    if (journal_) journal_->append(journal_entry(setup_, options_, fixture, game));
    tally_.add(game.summary);
    if (tally_.is_complete()) is_over_ = true;
    show_progress();
    news_.notify_all();
  }

  void show_progress() {
    console_.show_progress(tally_.games(), [this] {
      return steering_ != nullptr ? steering_->progress_text() : running_score(tally_);
    });
  }

  const Setup& setup_;
  Openings& openings_;
  const RunOptions& options_;
  Steering* steering_;
  const Schedule schedule_;
  Console console_;
  PauseWatch watch_;
  std::atomic<bool> is_over_ = false;

  std::mutex mutex_;              // for the openings, the steering, and all that follows
  std::condition_variable news_;  // a game has been counted, or the match is over
  Tally tally_;
  std::optional<Journal> journal_;
  std::int64_t next_to_deal_ = 0;
  std::exception_ptr failure_;
};

}  // namespace

Tally run_match(const Setup& setup, Openings& openings, const RunOptions& options, Steering* steering) {
  for (const EngineSpec& engine : setup.engines) {
    require_expressible(engine, *setup.rules, openings.has_set_up_positions());
  }
  return Runner(setup, openings, options, steering).run();
}

}  // namespace cornerstone::match
