#include "match/referee.h"

#include <fmt/format.h>

#include <algorithm>

#include "base/random.h"
#include "base/stopwatch.h"
#include "core/notation.h"
#include "games/ugolki/rules.h"

namespace cornerstone::match {
namespace {

// With no move limit an Ugolki game need never end, and is called a draw after this many plies.
constexpr std::size_t kEndlessPlies = 2000;

bool may_be_endless(const Rules& rules) {
  return rules.kind() == ugolki::kKind && !ugolki::settings_of(rules).move_limit;
}

class Referee {
 public:
  Referee(const Setup& setup, const Fixture& fixture, std::array<Client*, 2> clients,
          const Timeouts& timeouts)
      : setup_(setup),
        clients_(clients),
        timeouts_(timeouts),
        played_{.record = {fixture.opening},
                .summary = {fixture.number},
                .first_engine_side = fixture.side_of(0)},
        game_(played_.record.game) {
    played_.record.comments.assign(game_.moves().size(), "book");
    for (const int engine : {0, 1}) clocks_[index_of(side_of(engine))] = setup.engines[engine].clock;
  }

  std::optional<PlayedGame> play(const std::function<bool()>& should_abandon) {
    for (const int engine : {0, 1}) {
      if (!has_ended()) blaming(engine, [&] { begin_game(engine); });
    }
    const std::array cpu_before = {clients_[0]->cpu_time(), clients_[1]->cpu_time()};
    while (!has_ended()) {
      if (should_abandon()) return std::nullopt;
      advance();
    }
    for (const int engine : {0, 1}) {
      played_.summary.efforts[engine].cpu_time =
          std::max(clients_[engine]->cpu_time() - cpu_before[engine], {});
    }
    return std::move(played_);
  }

 private:
  Side side_of(int engine) const {
    return engine == 0 ? played_.first_engine_side : opposite(played_.first_engine_side);
  }
  int engine_of(Side side) const { return side == played_.first_engine_side ? 0 : 1; }
  bool has_ended() const { return !played_.summary.termination.empty(); }

  // The seed depends on nothing that differs between shards, workers or runs.
  void begin_game(int engine) {
    const auto seat = static_cast<std::uint64_t>(2 * played_.summary.number + engine);
    const auto seed = static_cast<std::uint64_t>(setup_.engines[engine].seed().value_or(setup_.seed));
    clients_[engine]->begin_game(game_, scramble(scramble(seed) + seat), deadline_in(timeouts_.start));
  }

  void advance() {
    if (const Outcome outcome = game_.outcome(); outcome.is_over()) {
      end(name_of(outcome.ending), outcome.winner);
    } else if (game_.moves().size() >= kEndlessPlies && may_be_endless(game_.rules())) {
      end(termination::kUnfinished, std::nullopt);
    } else if (game_.must_pass()) {
      game_.play(Move::pass());
    } else {
      const int engine = engine_of(game_.position().turn);
      blaming(engine, [&] { take_turn(engine); });
    }
  }

  void take_turn(int engine) {
    const EngineSpec& spec = setup_.engines[engine];
    std::optional<TimeControl>& clock = clocks_[index_of(side_of(engine))];
    const double allowed = clock ? clock->seconds + static_cast<double>(spec.time_margin_ms) / 1000
                                 : timeouts_.move + static_cast<double>(spec.movetime_ms.value_or(0)) / 1000;
    clients_[engine]->prepare({game_, clocks_, deadline_in(timeouts_.move)});
    ++played_.summary.efforts[engine].moves;
    const Stopwatch thinking;
    const std::optional<Reply> reply = reply_within(allowed, engine, clock.has_value());
    const double seconds = thinking.seconds();
    if (!reply || (clock && seconds > allowed)) {
      return lose(engine, termination::kTime, fmt::format("overstepped the {:.3f} s on its clock", allowed));
    }
    if (!reply->move) return lose(engine, termination::kResignation, "");
    if (clock) clock->seconds = std::max(clock->seconds - seconds, 0.0) + clock->increment;
    game_.play(game_.parse_move(*reply->move));
    played_.record.add_comment(trim(fmt::format("{} {:.3f}s", reply->assessment, seconds)));
  }

  // Empty if the flag falls.
  std::optional<Reply> reply_within(double seconds, int engine, bool is_on_clock) {
    try {
      return clients_[engine]->choose({game_, clocks_, deadline_in(seconds)});
    } catch (const Silence& silence) {
      if (is_on_clock && silence.timed_out()) return std::nullopt;
      throw;
    }
  }

  template <class Action>
  void blaming(int engine, Action action) {
    try {
      action();
    } catch (const Silence& silence) {
      lose(engine, silence.timed_out() ? termination::kHang : termination::kCrash, silence.what());
    } catch (const Refusal& refusal) {
      lose(engine, termination::kProtocol, refusal.what());
    } catch (const IllegalMove& illegal) {
      lose(engine, termination::kIllegalMove, std::string("played ") + illegal.what());
    }
  }

  void lose(int engine, std::string_view how, std::string fault) {
    played_.fault = std::move(fault);
    end(how, opposite(side_of(engine)));
  }

  void end(std::string_view how, std::optional<Side> winner) {
    played_.summary.termination = how;
    if (winner) played_.summary.winner = engine_of(*winner);
    if (!game_.is_over()) played_.record.declare({winner});
  }

  const Setup& setup_;
  std::array<Client*, 2> clients_;
  Timeouts timeouts_;
  PlayedGame played_;
  Game& game_;
  std::array<std::optional<TimeControl>, 2> clocks_;  // by side
};

}  // namespace

std::optional<PlayedGame> referee_game(const Setup& setup, const Fixture& fixture,
                                       std::array<Client*, 2> clients, const Timeouts& timeouts,
                                       const std::function<bool()>& should_abandon) {
  return Referee(setup, fixture, clients, timeouts).play(should_abandon);
}

}  // namespace cornerstone::match
