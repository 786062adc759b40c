#include "match/referee.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "base/random.h"
#include "base/stopwatch.h"
#include "core/notation.h"
#include "match/game_match.h"
#include "match/move_comment.h"

namespace cornerstone::match {
namespace {

// A game that need never end is called a draw after this many plies.
constexpr std::size_t kEndlessPlies = 2000;

// A GTP engine gives no scores, so only its opponent could ever be made to resign.
Adjudication adjudication_between(const Setup& setup, Pairing engines) {
  const auto speaks_gtp = [&](int engine) { return setup.engines[engine].protocol == Protocol::gtp; };
  return std::ranges::any_of(engines, speaks_gtp) ? Adjudication{} : setup.adjudication;
}

class Referee {
 public:
  Referee(const Setup& setup, const Fixture& fixture, std::array<Client*, 2> clients,
          const RunOptions& options)
      : setup_(setup),
        fixture_(fixture),
        clients_(clients),
        options_(options),
        played_{.record = {fixture.opening}, .summary = {fixture.number}},
        game_(played_.record.game),
        adjudicator_(adjudication_between(setup, fixture.engines)) {
    played_.record.comments.assign(game_.moves().size(), "book");
    for (const int seat : {0, 1}) {
      if (const auto& control = spec_of(seat).clock)
        clocks_[index_of(fixture.side_of(seat))].emplace(*control);
    }
  }

  std::optional<PlayedGame> play(const std::function<bool()>& should_abandon) {
    for (const int seat : {0, 1}) {
      clients_[seat]->open_game(fixture_.number);
      if (!has_ended()) blaming(seat, [&] { begin_game(seat); });
    }
    const std::array cpu_before = {clients_[0]->cpu_time(), clients_[1]->cpu_time()};
    while (!has_ended()) {
      if (should_abandon()) return std::nullopt;
      advance();
    }
    for (const int seat : {0, 1}) {
      Usage& usage = played_.summary.usage[seat];
      usage.cpu_time = std::max(clients_[seat]->cpu_time() - cpu_before[seat], {});
      played_.violations[seat] = clients_[seat]->take_violations();
      for (std::size_t i = 0; i < usage.violations.size(); ++i)
        usage.violations[i] = !played_.violations[seat][i].empty();
    }
    return std::move(played_);
  }

 private:
  const EngineSpec& spec_of(int seat) const { return setup_.engines[fixture_.engines[seat]]; }
  bool has_ended() const { return !played_.summary.termination.empty(); }

  // The seed depends on nothing that differs between shards, workers or runs.
  void begin_game(int seat) {
    const auto place = static_cast<std::uint64_t>(2 * fixture_.number + seat);
    const auto seed = static_cast<std::uint64_t>(spec_of(seat).seed().value_or(setup_.seed));
    const Deadline deadline = deadline_in(options_.timeouts.start);
    clients_[seat]->set_options(fixture_.options[seat], deadline);
    clients_[seat]->begin_game(game_, scramble(scramble(seed) + place), deadline);
  }

  void advance() {
    if (const Outcome outcome = game_.outcome(); outcome.is_over()) {
      end(name_of(outcome.ending), outcome.winner);
    } else if (game_.moves().size() >= kEndlessPlies &&
               game_.kind()->properties.may_be_endless(game_.rules())) {
      end(termination::kUnfinished, std::nullopt);
    } else if (game_.must_pass()) {
      game_.play(Move::pass());
    } else {
      const int seat = fixture_.seat_of(game_.position().turn);
      blaming(seat, [&] { take_turn(seat); });
    }
  }

  void take_turn(int seat) {
    const EngineSpec& spec = spec_of(seat);
    const Side side = fixture_.side_of(seat);
    Usage& usage = played_.summary.usage[seat];
    std::optional<GameClock>& clock = clocks_[index_of(side)];
    const double allowed =
        clock ? clock->seconds() + static_cast<double>(spec.time_margin_ms) / 1000
              : options_.timeouts.move + static_cast<double>(spec.movetime_ms.value_or(0)) / 1000;
    clients_[seat]->prepare({game_, clocks_, deadline_in(options_.timeouts.move)});
    ++usage.moves;
    const Stopwatch thinking;
    const std::optional<Reply> reply = reply_within(allowed, seat, clock.has_value());
    const double seconds = thinking.seconds();
    if (!reply || (clock && seconds > allowed)) {
      return lose(seat, termination::kTime, fmt::format("overstepped the {:.3f} s on its clock", allowed));
    }
    if (spec.movetime_ms && seconds > movetime_limit_seconds(spec)) {
      clients_[seat]->note_violation(
          Violation::movetime_overrun,
          fmt::format("took {:.0f} ms at movetime={}", 1000 * seconds, *spec.movetime_ms));
    }
    if (!reply->move) return lose(seat, termination::kResignation, "");
    if (clock) clock->count_move(seconds);
    game_.play(game_.parse_move(*reply->move));

    // Rounded as in the comment, from which a resumed match reads it.
    const std::chrono::milliseconds time(std::llround(1000 * seconds));
    usage.thinking_time += time;
    played_.record.add_comment(move_comment(*reply, time, clock, options_.annotations));
    adjudicate(side, reply->score);
  }

  void adjudicate(Side mover, std::optional<std::int64_t> score) {
    const std::optional<Ruling> ruling = adjudicator_.after_move(game_, mover, score);
    if (!ruling || game_.is_over()) return;
    played_.reason = ruling->reason;
    end(termination::kAdjudicated, ruling->winner);
  }

  // Empty if the flag falls.
  std::optional<Reply> reply_within(double seconds, int seat, bool is_on_clock) {
    try {
      return clients_[seat]->choose({game_, clocks_, deadline_in(seconds)});
    } catch (const NoResponse& failure) {
      if (is_on_clock && failure.timed_out()) return std::nullopt;
      throw;
    }
  }

  template <class Action>
  void blaming(int seat, Action action) {
    try {
      action();
    } catch (const NoResponse& failure) {
      lose(seat, failure.timed_out() ? termination::kHang : termination::kCrash, failure.what());
    } catch (const Refusal& refusal) {
      lose(seat, termination::kProtocol, refusal.what());
    } catch (const IllegalMove& illegal) {
      lose(seat, termination::kIllegalMove, std::string("played ") + illegal.what());
    }
  }

  void lose(int seat, std::string_view how, std::string fault) {
    played_.reason = std::move(fault);
    end(how, opposite(fixture_.side_of(seat)));
  }

  void end(std::string_view how, std::optional<Side> winner) {
    played_.summary.termination = how;
    if (winner) played_.summary.winner = fixture_.seat_of(*winner);
    if (!game_.is_over()) played_.record.declare({winner});
  }

  const Setup& setup_;
  const Fixture& fixture_;
  std::array<Client*, 2> clients_;
  const RunOptions& options_;
  PlayedGame played_;
  Game& game_;
  Adjudicator adjudicator_;
  std::array<std::optional<GameClock>, 2> clocks_;  // by side
};

}  // namespace

std::optional<PlayedGame> referee_game(const Setup& setup, const Fixture& fixture,
                                       std::array<Client*, 2> clients, const RunOptions& options,
                                       const std::function<bool()>& should_abandon) {
  return Referee(setup, fixture, clients, options).play(should_abandon);
}

}  // namespace cornerstone::match
