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

void Client::quit() {
  try {
    say("quit", deadline_in(0));
  } catch (const NoResponse&) {
    return;
  }
  process_.close_input();
  process_.wait_for_exit(std::chrono::seconds(1));
}

void Client::warn(std::string warning) {
  constexpr std::size_t kMostKept = 8;  // an engine may flood its output with them
  if (warnings_.size() < kMostKept) warnings_.insert(std::move(warning));
}

void Client::say(std::string_view line, Deadline deadline) {
  if (logger_) logger_('>', line);
  process_.send(line, deadline);
}

std::string_view Client::hear(Deadline deadline) {
  const std::string_view line = process_.read_line(deadline);
  if (logger_) logger_('<', line);
  return trim(line);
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
