// Plays one game at a time. Each worker has its own processes of the engines.
#pragma once

#include <atomic>
#include <list>

#include "match/console.h"
#include "match/referee.h"
#include "match/system/pause_watch.h"

namespace cornerstone::match {

class Worker {
 public:
  // Use and destroy it on one thread, since its engines may end with the thread that started them.
  Worker(int number, const Setup& setup, const RunOptions& options, Console& console, PauseWatch& watch)
      : number_(number), setup_(setup), options_(options), console_(console), watch_(watch) {}

  // Starts the engine unless it is running. Throws an Error if it cannot start.
  Client& client_of(int engine);

  // Empty if `is_over` is set first. Throws like `client_of`.
  std::optional<PlayedGame> play(const Fixture& fixture, const std::atomic<bool>& is_over);

  void quit();

 private:
  struct Running {
    int engine = 0;
    std::unique_ptr<Client> client;
  };

  std::unique_ptr<Client> start(int engine);
  void after_game(const Fixture& fixture, const PlayedGame& game);
  void pass_on_warnings(Client& client, int engine);
  void kill(int engine);

  int number_;
  const Setup& setup_;
  const RunOptions& options_;
  Console& console_;
  PauseWatch& watch_;
  std::list<Running> running_;  // the one used last comes first
};

}  // namespace cornerstone::match
