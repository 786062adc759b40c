#include "match/table.h"

#include <fmt/format.h>

#include "base/error.h"

namespace cornerstone::match {

// A pause can spoil only a game that depends on time, or make an engine look hung.
std::optional<PlayedGame> Table::play(const Fixture& fixture, const std::atomic<bool>& is_over) {
  const bool is_timed = setup_.engines[0].is_timed() || setup_.engines[1].is_timed();
  while (true) {
    const std::array clients = {&client_of(0), &client_of(1)};
    const std::uint64_t pauses = watch_.pauses();
    const auto was_paused = [&] { return watch_.pauses() != pauses; };
    std::optional<PlayedGame> game = referee_game(setup_, fixture, clients, timeouts_,
                                                  [&] { return is_over || (is_timed && was_paused()); });
    if (!game && is_over) return std::nullopt;
    if (game && !((is_timed || game->summary.is_forfeit()) && was_paused())) {
      for (const int engine : {0, 1}) pass_on_warning(*clients[engine], engine);
      if (game->summary.is_forfeit()) dismiss_loser(*game);
      return game;
    }
    console_.note(fmt::format("game {}: the match was paused, so the game is played again", fixture.number));
    clients_ = {};  // one may still owe a move
  }
}

void Table::quit() {
  for (const std::unique_ptr<Client>& client : clients_) {
    if (client) client->quit();
  }
}

Client& Table::client_of(int engine) {
  while (!clients_[engine]) {
    const std::uint64_t pauses = watch_.pauses();
    try {
      clients_[engine] = start(engine);
    } catch (const Error&) {
      if (watch_.pauses() == pauses) throw;
    }
  }
  return *clients_[engine];
}

std::unique_ptr<Client> Table::start(int engine) {
  const auto cannot_start = [&](std::string_view subject, const std::exception& cause) {
    return Error(ErrorCode::bad_argument,
                 fmt::format("engine '{}' cannot start: {}{}", setup_.name(engine), subject, cause.what()));
  };
  try {
    std::unique_ptr<Client> client =
        make_client(setup_.engines[engine],
                    console_.eavesdropper(fmt::format("table {} engine {}", number_, engine + 1)));
    client->greet(*setup_.rules, deadline_in(timeouts_.start));
    pass_on_warning(*client, engine);
    return client;
  } catch (const Error& error) {
    throw cannot_start("", error);
  } catch (const std::runtime_error& silence_or_refusal) {
    throw cannot_start("it ", silence_or_refusal);
  }
}

void Table::pass_on_warning(Client& client, int engine) {
  const std::string warning = client.take_warning();
  if (!warning.empty()) console_.note_once(fmt::format("'{}' {}", setup_.name(engine), warning));
}

void Table::dismiss_loser(const PlayedGame& game) {
  const int loser = game.summary.winner == 0 ? 1 : 0;
  console_.note(fmt::format("game {}: '{}' forfeits ({}): it {}", game.summary.number, setup_.name(loser),
                            game.summary.termination, game.fault));
  clients_[loser].reset();
}

}  // namespace cornerstone::match
