#include "match/check/examiner.h"

#include "core/notation.h"

namespace cornerstone::match {
namespace {

EngineSpec without_limits(EngineSpec spec) {
  spec.level.reset();
  spec.nodes.reset();
  spec.movetime_ms.reset();
  spec.clock.reset();
  if (spec.protocol != Protocol::nboard) spec.depth.reset();
  return spec;
}

EngineSpec with_some_limit(EngineSpec spec) {
  if (spec.is_timed() || spec.level || spec.depth || spec.nodes) return spec;
  if (spec.protocol == Protocol::gtp) {
    spec.movetime_ms = 1000;  // the least that GTP can say
  } else {
    spec.depth = 3;
    spec.movetime_ms = 50;  // for an engine that ignores the depth
  }
  return spec;
}

// The other side has far more time, so that an engine that reads the wrong clock is late.
Turn turn_in(const Game& game, const EngineSpec& spec, Deadline deadline) {
  constexpr double kOtherClockSeconds = 3600;
  Turn turn{game, {}, deadline};
  if (!spec.clock) return turn;
  turn.clocks[index_of(game.position().turn)].emplace(*spec.clock);
  turn.clocks[index_of(opposite(game.position().turn))].emplace(TimeControl{kOtherClockSeconds});
  return turn;
}

}  // namespace

void expect(bool holds, const std::string& complaint) {
  if (!holds) throw Refusal(complaint);
}

Examiner::Examiner(const CheckRequest& request, const OnChecked& on_checked)
    : request_(request),
      on_checked_(on_checked),
      quick_(with_some_limit(request.engine)),
      unlimited_(without_limits(request.engine)) {}

std::string Examiner::failure_of(const EngineSpec& spec, const Trial& trial) const {
  return failure_of_ungreeted(spec, [&](Client& client) {
    client.greet(*request_.rules, patience());
    trial(client);
  });
}

std::string Examiner::failure_of_ungreeted(const EngineSpec& spec, const Trial& trial) const {
  const std::unique_ptr<Client> client = make_client(spec, {});
  std::string what;
  try {
    trial(*client);
    return {};
  } catch (const NoResponse& failure) {
    what = failure.what();
  } catch (const Refusal& refusal) {
    what = refusal.what();
  } catch (const IllegalMove& illegal) {
    what = std::string("played ") + illegal.what();
  }
  return "it " + what + "; " + client->reproduction();
}

bool Examiner::report(std::string_view name, const std::string& failure) const {
  on_checked_(name, failure);
  return failure.empty();
}

void Examiner::show(Client& client, const Game& game, const EngineSpec& spec) const {
  client.open_game(1);
  client.begin_game(game, request_.seed, patience());
  client.prepare(turn_in(game, spec, patience()));
}

void Examiner::require_legal_move(Client& client, const Game& game, const EngineSpec& spec) const {
  const Reply reply = client.choose(turn_in(game, spec, patience()));
  if (reply.move) game.parse_move(*reply.move);
}

}  // namespace cornerstone::match
