// A running engine, whatever protocol it speaks. A call that fails throws NoResponse or Refusal.
#pragma once

#include <array>
#include <functional>
#include <initializer_list>
#include <memory>
#include <optional>
#include <set>
#include <string>
#include <utility>
#include <vector>

#include "core/game.h"
#include "match/clients/uci_options.h"
#include "match/engine_spec.h"
#include "match/system/child_process.h"
#include "match/violation.h"

namespace cornerstone::match {

// The engine answered, but not as its protocol requires.
class Refusal : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

struct Turn {
  const Game& game;
  std::array<std::optional<GameClock>, 2> clocks;  // what is left to each side that has one
  Deadline deadline;
};

constexpr std::int64_t kDecisiveScore = 1'000'000'000;

struct Reply {
  std::optional<std::string> move;    // as the engine wrote it; empty if it resigns
  std::string assessment;             // such as "+0.35/12": the score for the mover, and the depth
  std::optional<std::int64_t> score;  // in hundredths, and never a bound; a proved win is kDecisiveScore
  std::string info;                   // the UCI line that the score is from
};

// Is shown each line, after '>' if it was sent, '<' if it was received and '!' if it came on stderr. The game
// is 0 before the engine's first.
using LineLogger = std::function<void(std::int64_t game, char direction, std::string_view line)>;

// For each violation, what the engine did the first time and how to see it again; or nothing.
using ViolationNotes = std::array<std::string, kViolationNames.size()>;

class Client {
 public:
  // Throws an Error if the program cannot be run.
  Client(EngineSpec spec, LineLogger logger);
  virtual ~Client() = default;
  Client(const Client&) = delete;
  Client& operator=(const Client&) = delete;

  virtual void greet(const Rules& rules, Deadline deadline) = 0;
  // Only UCI has options. These two are called between games.
  virtual UciOptions published_options() const { return {}; }
  virtual void set_options(const OptionValues& /*values*/, Deadline /*deadline*/) {}
  virtual void begin_game(const Game& opening, std::uint64_t seed, Deadline deadline) = 0;
  // Whatever can be said before the engine's clock starts.
  virtual void prepare(const Turn& /*turn*/) {}
  // Never called for a forced pass.
  virtual Reply choose(const Turn& turn) = 0;

  // Comes before everything else that is said for a game.
  void open_game(std::int64_t number);
  // Returns once the engine has dealt with all that it was sent, and so has shown any answer too many.
  virtual void synchronise(Deadline deadline) = 0;

  // Gives the engine a moment to end by itself.
  void quit();

  std::chrono::microseconds cpu_time() { return process_.cpu_time(); }

  // Why the engine, though it plays, may not be playing as it was asked to. Empty if there is nothing new.
  std::set<std::string> take_warnings() { return std::exchange(warnings_, {}); }

  void note_violation(Violation violation, std::string_view what);
  ViolationNotes take_violations() { return std::exchange(violations_, {}); }

  // "commands: A | B", which bring a fresh engine to where this one is.
  std::string reproduction() const;
  // Leaves the last lines out of that.
  void forget_said(std::size_t lines) { said_.resize(said_.size() - lines); }

  // The lines go in one write.
  void say(std::initializer_list<std::string_view> lines, Deadline deadline);
  void say(std::string_view line, Deadline deadline) { say({line}, deadline); }
  // Valid until the next call.
  std::string_view hear(Deadline deadline);
  ChildProcess& process() { return process_; }

 protected:
  void warn(std::string warning);
  const EngineSpec& spec() const { return spec_; }

 private:
  EngineSpec spec_;
  ChildProcess process_;
  LineLogger logger_;
  std::int64_t game_ = 0;
  std::vector<std::string> said_;             // the greeting, and then this game's lines
  std::optional<std::size_t> greeting_size_;  // once a game has begun
  std::set<std::string> warnings_;
  ViolationNotes violations_;
};

// How long a move may take at a movetime before that is an overrun. A busy machine needs some slack.
double movetime_limit_seconds(const EngineSpec& spec);

std::unique_ptr<Client> make_uci_client(const EngineSpec& spec, LineLogger logger);
std::unique_ptr<Client> make_gtp_client(const EngineSpec& spec, LineLogger logger);
std::unique_ptr<Client> make_nboard_client(const EngineSpec& spec, LineLogger logger);
std::unique_ptr<Client> make_client(const EngineSpec& spec, LineLogger logger);

// Throws a bad-argument Error if the engine's protocol cannot carry these rules, or set-up positions.
void require_expressible(const EngineSpec& spec, const Rules& rules, bool has_set_up_openings);

}  // namespace cornerstone::match
