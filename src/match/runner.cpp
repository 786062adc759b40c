#include "match/runner.h"

#include <fmt/format.h>

#include <algorithm>
#include <condition_variable>
#include <exception>
#include <thread>

#include "base/checksum.h"
#include "base/error.h"
#include "base/files.h"
#include "base/random.h"
#include "match/console.h"
#include "match/dealer.h"
#include "match/journal.h"
#include "match/journal_entry.h"
#include "match/report.h"
#include "match/worker.h"

namespace cornerstone::match {
namespace {

class Runner {
 public:
  Runner(const Setup& setup, Openings& openings, const RunOptions& options, Steering* steering,
         Journal* journal)
      : setup_(setup),
        openings_(openings),
        options_(options),
        steering_(steering),
        schedule_(setup.schedule()),
        console_(schedule_.size(), options),
        tally_(setup,
               [steering](int lead) {
                 if (steering != nullptr) steering->count_pair(lead);
               }),
        journal_(journal),
        dealer_(tally_, journal, [this](std::int64_t game) { return may_start(game); }) {
    if (journal_ != nullptr) journal_->catch_up(tally_);
  }

  Tally run() && {
    say_what_to_expect();
    if (tally_.is_complete() || has_become_joint()) return std::move(tally_);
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

  bool has_become_joint() const { return journal_ != nullptr && journal_->has_become_joint(); }

  bool may_start(std::int64_t game) const {
    if (steering_ != nullptr) return steering_->is_ready_for(pair_of(game));
    if (!setup_.sprt || !options_.shards || setup_.shard != Shard{}) return true;
    // While a slow shard holds up the count, the others must not run far past what may be the verdict.
    constexpr std::int64_t kGamesPerSpare = 16, kSparePerWorker = 3;
    return game - tally_.next_needed() < std::max(tally_.games() / kGamesPerSpare,
                                                  kSparePerWorker * *options_.shards * options_.concurrency);
  }

  // It waits even for other shards' games, since a shard may be killed and leave its game to be played.
  std::optional<Fixture> next_fixture() {
    std::unique_lock lock(mutex_);
    const Stopwatch waiting;
    while (!is_over_) {
      if (const std::optional<std::int64_t> number = dealer_.deal()) {
        Fixture fixture{*number, schedule_.pairings()[schedule_.pairing_of(*number)],
                        openings_.for_round(schedule_.round_of(*number))};
        if (steering_ != nullptr) fixture.options = steering_->options_for(pair_of(*number));
        return fixture;
      }
      if (tally_.is_complete() || has_become_joint()) break;
      // Nothing wakes a worker when another shard stores a game, so it looks again, ever less often.
      news_.wait_for(lock, std::chrono::duration<double>(std::clamp(waiting.seconds() / 8, 0.001, 1.0)));
      take_news();
    }
    return std::nullopt;
  }

  void record(const Fixture& fixture, const PlayedGame& game) {
    const std::lock_guard lock(mutex_);
    if (journal_ == nullptr) {
      tally_.add(game.summary);
    } else {
      journal_->append(journal_entry(setup_, options_, fixture, game));
      journal_->release(fixture.number);
    }
    take_news();
    news_.notify_all();
  }

  void take_news() {
    if (journal_ != nullptr) journal_->catch_up(tally_);
    if (tally_.is_complete()) is_over_ = true;
    show_progress();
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
  Journal* journal_;  // null without a folder
  Dealer dealer_;
  std::exception_ptr failure_;
};

std::string checksum_of_program(const Command& command) {
  const std::filesystem::path program = locate(command);
  if (!may_read(program)) return {};
  std::ifstream file = open_for_reading(program);
  std::uint64_t sum = 0;
  for (std::array<char, 1 << 16> block{}; file.read(block.data(), block.size()).gcount() > 0;)
    sum = scramble(sum) + checksum({block.data(), static_cast<std::size_t>(file.gcount())});
  return fmt::format("{:016x}", sum);
}

}  // namespace

Tally run_match(Setup& setup, Openings& openings, const RunOptions& options, Steering* steering) {
  for (EngineSpec& engine : setup.engines) {
    require_expressible(engine, *setup.rules, openings.has_set_up_positions());
    if (options.shards && !engine.is_named && !engine.command.program.empty())
      engine.program_checksum = checksum_of_program(engine.command);
  }
  while (true) {
    std::optional<Journal> journal;
    if (options.folder) journal.emplace(*options.folder, setup, options.shards.has_value());
    Tally tally = Runner(setup, openings, options, steering, journal ? &*journal : nullptr).run();
    if (!journal || !journal->has_become_joint()) return tally;
  }
}

}  // namespace cornerstone::match
