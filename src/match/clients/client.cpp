#include "match/clients/client.h"

#include "base/error.h"
#include "match/game_match.h"

namespace cornerstone::match {
namespace {

std::string games_over_gtp() {
  std::vector<std::string_view> names;
  for (const GameKind kind : all_games()) {
    if (!kind->properties.gtp_name.empty()) names.push_back(kind->name);
  }
  return join(names, " or ");
}

}  // namespace

Client::Client(EngineSpec spec, LineLogger logger)
    : spec_(std::move(spec)), process_(spec_.command), logger_(std::move(logger)) {
  if (logger_) process_.listen_to_errors([this](std::string_view line) { logger_(game_, '!', line); });
}

void Client::open_game(std::int64_t number) {
  game_ = number;
  if (!greeting_size_) greeting_size_ = said_.size();
  said_.resize(*greeting_size_);
}

void Client::quit() {
  try {
    // NBoard has no such command, and its engines end with their input.
    if (spec_.protocol != Protocol::nboard) say("quit", deadline_in(0));
  } catch (const NoResponse&) {
    return;
  }
  process_.close_input();
  process_.wait_for_exit(std::chrono::seconds(1));
  process_.flush_errors();
}

void Client::note_violation(Violation violation, std::string_view what) {
  std::string& note = violations_[place_of(violation)];
  if (note.empty()) note.append(what).append("; ").append(reproduction());
}

std::string Client::reproduction() const { return "commands: " + printable(join(said_, " | ")); }

void Client::warn(std::string warning) {
  constexpr std::size_t kMostKept = 8;  // an engine may flood its output with them
  if (warnings_.size() < kMostKept) warnings_.insert(std::move(warning));
}

void Client::say(std::initializer_list<std::string_view> lines, Deadline deadline) {
  for (const std::string_view line : lines) {
    if (logger_) logger_(game_, '>', line);
    said_.emplace_back(line);
  }
  process_.send(join(lines, "\n"), deadline);
}

std::string_view Client::hear(Deadline deadline) {
  const std::string_view line = process_.read_line(deadline);
  if (logger_) logger_(game_, '<', line);
  return trim(line);
}

double movetime_limit_seconds(const EngineSpec& spec) {
  constexpr double kShare = 1.1, kSlackMs = 40;
  return (kShare * static_cast<double>(spec.movetime_ms.value_or(0)) + kSlackMs +
          static_cast<double>(spec.time_margin_ms)) /
         1000;
}

std::unique_ptr<Client> make_client(const EngineSpec& spec, LineLogger logger) {
  if (spec.protocol == Protocol::uci) return make_uci_client(spec, std::move(logger));
  if (spec.protocol == Protocol::gtp) return make_gtp_client(spec, std::move(logger));
  return make_nboard_client(spec, std::move(logger));
}

void require_expressible(const EngineSpec& spec, const Rules& rules, bool has_set_up_openings) {
  if (spec.protocol == Protocol::uci) return;
  const auto refuse = [&](std::string_view what) {
    throw Error(ErrorCode::bad_argument, "engine '" + spec.name + "' speaks " +
                                             (spec.protocol == Protocol::gtp ? "GTP" : "NBoard") +
                                             ", which cannot carry " + std::string(what));
  };
  const GameKind kind = rules.kind();
  if (kind->properties.gtp_name.empty()) refuse(capitalised_name(kind) + "; use --game " + games_over_gtp());
  if (const std::string_view setting = kind->match().setting_beyond_gtp(rules); !setting.empty()) {
    refuse("the rule " + in_quotes(setting));
  }
  if (spec.protocol != Protocol::gtp) return;
  if (rules.start() != make_rules(kind)->start()) refuse("any start but the standard one");
  if (has_set_up_openings) refuse("set-up positions; use openings that are lists of moves");
}

}  // namespace cornerstone::match
