#include "match/check/check.h"

#include <fmt/format.h>

#include <algorithm>
#include <memory>
#include <string>
#include <string_view>

#include "cli/commands.h"
#include "cli/match_flags.h"
#include "cli/outcome.h"
#include "cli/validators.h"

namespace cornerstone::cli {
namespace {

// A match needs a depth for NBoard, and here any small one will do.
match::EngineSpec parse_checked_engine(std::string_view text) {
  const bool speaks_nboard = std::ranges::count(match::split_at_commas(text), "protocol=nboard") != 0;
  return match::parse_engine_spec(text, speaks_nboard ? "depth=2" : "");
}

void run_check(const match::CheckRequest& request) {
  bool has_failed = false;
  match::check_engine(request, [&](std::string_view name, const std::string& failure) {
    print_now(failure.empty() ? fmt::format("pass {}\n", name) : fmt::format("fail {}: {}\n", name, failure));
    has_failed |= !failure.empty();
  });
  if (has_failed) throw CLI::RuntimeError(kExitFailure);
}

}  // namespace

void add_check(CLI::App& app) {
  CLI::App* command = app.add_subcommand("check", "Test an engine against its protocol and the rules");
  const auto flags = std::make_shared<match::CheckRequest>();
  match::CheckRequest& request = *flags;
  request.rules = match::default_match_rules(default_game());
  add_game_flags(*command, request.rules);
  command->add_option("--engine", "As for match: cmd=PATH,arg=WORD,protocol=uci|gtp|nboard")
      ->type_name("FIELDS")
      ->required()
      ->check(parsed_into(request.engine, parse_checked_engine));
  command->add_option("--positions", request.positions, "Of each kind, for the rules (default: 40)")
      ->type_name("N")
      ->transform(in_range(1, 100'000));
  command->add_option("--seed", request.seed, "Picks the positions (default: 1)")
      ->type_name("N")
      ->transform(in_range(0, kMaxSeed));
  command->add_option("--timeout", "How long an answer may take (default: 10)")
      ->type_name("SECONDS")
      ->check(parsed_into(request.timeout_seconds, parse_seconds));
  command->callback([command, flags] {
    // GTP and NBoard do not carry every game.
    if (command->count("--game") + command->count("--rules") == 0 &&
        flags->engine.protocol != match::Protocol::uci) {
      for (const GameKind kind : all_games()) {
        if (!kind->properties.gtp_name.empty()) flags->rules = match::default_match_rules(kind);
      }
    }
    run_check(*flags);
  });
}

}  // namespace cornerstone::cli
