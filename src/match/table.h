// Where one game is played at a time. Each table has its own process of each engine.
#pragma once

#include <atomic>

#include "match/console.h"
#include "match/referee.h"
#include "match/system/pause_watch.h"

namespace cornerstone::match {

class Table {
 public:
  // Use and destroy it on one thread, since its engines may end with the thread that started them.
  Table(int number, const Setup& setup, const Timeouts& timeouts, Console& console, PauseWatch& watch)
      : number_(number), setup_(setup), timeouts_(timeouts), console_(console), watch_(watch) {}

  // Empty if `is_over` is set first. Throws an Error if an engine cannot start.
  std::optional<PlayedGame> play(const Fixture& fixture, const std::atomic<bool>& is_over);

  void quit();

 private:
  Client& client_of(int engine);
  std::unique_ptr<Client> start(int engine);
  void pass_on_warning(Client& client, int engine);
  void dismiss_loser(const PlayedGame& game);

  int number_;
  const Setup& setup_;
  Timeouts timeouts_;
  Console& console_;
  PauseWatch& watch_;
  std::array<std::unique_ptr<Client>, 2> clients_;
};

}  // namespace cornerstone::match
