#include "match/clients/client.h"

#include "base/error.h"
#include "games/reversi/rules.h"

namespace cornerstone::match {

void Client::quit() {
  try {
    say("quit", deadline_in(0));
  } catch (const Silence&) {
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
  if (eavesdropper_) eavesdropper_('>', line);
  process_.send(line, deadline);
}

std::string_view Client::hear(Deadline deadline) {
  const std::string_view line = process_.read_line(deadline);
  if (eavesdropper_) eavesdropper_('<', line);
  return trim(line);
}

std::unique_ptr<Client> make_client(const EngineSpec& spec, Eavesdropper eavesdropper) {
  const auto make = spec.protocol == Protocol::uci   ? make_uci_client
                    : spec.protocol == Protocol::gtp ? make_gtp_client
                                                     : make_nboard_client;
  return make(spec, std::move(eavesdropper));
}

void require_expressible(const EngineSpec& spec, const Rules& rules, bool has_set_up_openings) {
  if (spec.protocol == Protocol::uci) return;
  const auto refuse = [&](std::string_view what) {
    throw Error(ErrorCode::bad_argument, "engine '" + spec.name + "' speaks " +
                                             (spec.protocol == Protocol::gtp ? "GTP" : "NBoard") +
                                             ", which cannot carry " + std::string(what));
  };
  if (rules.kind() != reversi::kKind) refuse("Ugolki; use --game reversi");
  if (reversi::settings_of(rules).tie_goes_to_second) refuse("the rule 'tie second'");
  if (spec.protocol != Protocol::gtp) return;
  if (rules.start() != make_rules(reversi::kKind)->start()) refuse("any start but the standard one");
  if (has_set_up_openings) refuse("set-up positions; use openings that are lists of moves");
}

}  // namespace cornerstone::match
