// Runs checks, each on a fresh process of the engine.
#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>

#include "match/check/check.h"
#include "match/clients/client.h"

namespace cornerstone::match {

// It fails by throwing a Refusal, or whatever the client throws.
using Trial = std::function<void(Client&)>;

// Throws a Refusal that says what the engine did instead.
void expect(bool holds, const std::string& complaint);

class Examiner {
 public:
  Examiner(const CheckRequest& request, const OnChecked& on_checked);

  const CheckRequest& request() const { return request_; }
  // The engine with the user's limits, or else with small ones.
  const EngineSpec& quick() const { return quick_; }
  // The engine with no limit that its protocol can do without.
  const EngineSpec& unlimited() const { return unlimited_; }
  Deadline patience() const { return deadline_in(request_.timeout_seconds); }

  // What went wrong, and the commands that led to it. Empty if nothing did. The engine is greeted first.
  std::string failure_of(const EngineSpec& spec, const Trial& trial) const;
  // The same, but the trial speaks first.
  std::string failure_of_ungreeted(const EngineSpec& spec, const Trial& trial) const;

  // Returns whether it passed.
  bool report(std::string_view name, const std::string& failure) const;
  bool check(std::string_view name, const EngineSpec& spec, const Trial& trial) const {
    return report(name, failure_of(spec, trial));
  }

  // Tells the engine the game, as a match would.
  void show(Client& client, const Game& game, const EngineSpec& spec) const;
  // Asks for a move in the game just shown, and requires a legal one. A GTP engine may resign instead.
  void require_legal_move(Client& client, const Game& game, const EngineSpec& spec) const;

 private:
  const CheckRequest& request_;
  const OnChecked& on_checked_;
  EngineSpec quick_;
  EngineSpec unlimited_;
};

// Each protocol's own checks. They return false if the handshake fails, after which no other makes sense.
bool check_uci(const Examiner& examiner);
bool check_gtp(const Examiner& examiner);
bool check_nboard(const Examiner& examiner);

void check_rules(const Examiner& examiner);

}  // namespace cornerstone::match
