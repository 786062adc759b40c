#include "match/worker.h"

#include <fmt/format.h>

#include <algorithm>

#include "base/error.h"
#include "match/cpu_list.h"

namespace cornerstone::match {

Client& Worker::client_of(int engine) {
  constexpr std::size_t kMostRunning = 8;  // an idle engine still holds its hash table
  if (const auto found = std::ranges::find(running_, engine, &Running::engine); found != running_.end()) {
    running_.splice(running_.begin(), running_, found);
    return *found->client;
  }
  if (running_.size() == kMostRunning) {
    running_.back().client->quit();
    running_.pop_back();
  }
  while (true) {
    const std::uint64_t pauses = watch_.pauses();
    try {
      running_.push_front({engine, start(engine)});
      return *running_.front().client;
    } catch (const Error&) {
      if (watch_.pauses() == pauses) throw;
    }
  }
}

// A pause can spoil only a game that depends on time, or make an engine look hung.
std::optional<PlayedGame> Worker::play(const Fixture& fixture, const std::atomic<bool>& is_over) {
  const bool is_timed =
      std::ranges::any_of(fixture.engines, [&](int engine) { return setup_.engines[engine].is_timed(); });
  while (true) {
    const std::array clients = {&client_of(fixture.engines[0]), &client_of(fixture.engines[1])};
    const std::uint64_t pauses = watch_.pauses();
    const auto was_paused = [&] { return watch_.pauses() != pauses; };
    const auto should_abandon = [&] { return is_over || (is_timed && was_paused()); };
    std::optional<PlayedGame> game = referee_game(setup_, fixture, clients, options_, should_abandon);
    if (!game && is_over) return std::nullopt;
    const bool is_spoiled = !game || ((is_timed || game->summary.is_forfeit()) && was_paused());
    if (!is_spoiled) {
      after_game(fixture, *game);
      return game;
    }
    console_.note(fmt::format("game {}: the match was paused, so the game is played again", fixture.number));
    for (const int engine : fixture.engines) kill(engine);  // one may still owe a move
  }
}

void Worker::quit() {
  for (const Running& running : running_) running.client->quit();
  running_.clear();
}

std::unique_ptr<Client> Worker::start(int engine) {
  const auto cannot_start = [&](std::string_view subject, const std::exception& cause) {
    return Error(ErrorCode::bad_argument,
                 fmt::format("engine '{}' cannot start: {}{}", setup_.name(engine), subject, cause.what()));
  };
  EngineSpec spec = setup_.engines[engine];
  spec.command.cpus = cpus_of_worker(options_.cpus, number_, options_.concurrency);
  try {
    std::unique_ptr<Client> client = make_client(spec, console_.line_logger(number_, engine + 1));
    client->greet(*setup_.rules, deadline_in(options_.timeouts.start));
    pass_on_warnings(*client, engine);
    return client;
  } catch (const Error& error) {
    throw cannot_start("", error);
  } catch (const std::runtime_error& failure) {
    throw cannot_start("it ", failure);
  }
}

void Worker::after_game(const Fixture& fixture, const PlayedGame& game) {
  for (const int seat : {0, 1}) {
    const int engine = fixture.engines[seat];
    Client& client = client_of(engine);
    pass_on_warnings(client, engine);
    for (std::size_t i = 0; i < kViolationNames.size(); ++i) {
      if (game.violations[seat][i].empty()) continue;
      console_.note_once(fmt::format("'{}' {}", setup_.name(engine), kViolationNames[i]),
                         fmt::format(": in game {} it {}", fixture.number, game.violations[seat][i]));
    }
    if (game.summary.is_forfeit() && game.summary.winner != seat) {
      const Game& lost = game.record.game;
      client.process().flush_errors();
      console_.note(fmt::format("game {}: '{}' forfeits ({}): it {}\n  position: {}\n  {}", fixture.number,
                                setup_.name(engine), game.summary.termination, game.reason,
                                lost.rules().position_text(lost.position()), client.reproduction()));
      kill(engine);
    } else if (setup_.engines[engine].restarts) {
      client.quit();
      kill(engine);
    }
  }
}

void Worker::pass_on_warnings(Client& client, int engine) {
  for (const std::string& warning : client.take_warnings()) {
    console_.note_once(fmt::format("'{}' {}", setup_.name(engine), warning));
  }
}

void Worker::kill(int engine) {
  running_.remove_if([&](const Running& running) { return running.engine == engine; });
}

}  // namespace cornerstone::match
