#include <memory>
#include <string>
#include <string_view>

#include "base/shard.h"
#include "cli/commands.h"
#include "cli/match_flags.h"
#include "cli/outcome.h"
#include "cli/validators.h"
#include "match/json/json_report.h"
#include "match/report.h"
#include "match/run_request.h"
#include "match/runner.h"
#include "match/standings.h"

namespace cornerstone::cli {
namespace {

struct MatchFlags {
  match::RunRequest request;
  std::string shared_fields;
  bool is_gauntlet = false;
  bool is_together = false;
  bool is_strict = false;
};

void add_engine_flags(CLI::App& command, MatchFlags& flags) {
  command.add_option("--each", "For every engine that does not give them itself")
      ->type_name("FIELDS")
      ->take_all()
      ->check(read_by([&flags](std::string_view text) {
        flags.shared_fields.append(",").append(text);
        match::check_shared_fields(flags.shared_fields);
      }));
  command
      .add_option("--engine",
                  "Twice, or more for a tournament. Comma-separated: cmd=PATH (default: this program), "
                  "arg=WORD (repeatable), dir=FOLDER, protocol=uci|gtp|nboard, name=, level=, skill=, elo=, "
                  "depth=, nodes=, movetime=MS, tc=[MOVES/]SECONDS+INCREMENT, timemargin=MS, restart=on, "
                  "option.NAME=VALUE")
      ->type_name("SPEC")
      ->required()
      ->take_all()
      ->check(read_by([&flags](std::string_view text) {
        flags.request.setup.engines.push_back(match::parse_engine_spec(text, flags.shared_fields));
      }));
  command.add_flag("--gauntlet", flags.is_gauntlet,
                   "The first engine plays the others (default: all play all)");
  command
      .add_option("--seeds", flags.request.setup.gauntlet_seeds, "In a gauntlet, the first N do (default: 1)")
      ->type_name("N")
      ->transform(in_range(1, match::kMaxEngines));
}

void play_match(MatchFlags& flags) {
  match::RunRequest& request = flags.request;
  apply_flags([&] { request.complete_match(flags.is_gauntlet); });
  if (flags.is_together) request.setup.shard = {};
  const std::unique_ptr<match::Openings> openings = request.prepare(tell);
  const match::Tally tally = match::run_match(request.setup, *openings, request.options);
  request.report.publish(
      match::final_report(tally), [&] { return match::json_report(tally); }, print_now);
  if (!flags.is_strict || match::is_clean(tally)) return;
  tell("--strict: the report has a forfeit or a warning");
  throw CLI::RuntimeError(kExitFailure);
}

}  // namespace

void add_match(CLI::App& app) {
  CLI::App* command = app.add_subcommand("match", "Referee a match or a tournament between engines");
  const auto flags = std::make_shared<MatchFlags>();
  match::Setup& setup = flags->request.setup;
  add_game_flags(*command, setup.rules);
  add_engine_flags(*command, *flags);
  command
      ->add_option("--games", setup.games,
                   "For each pairing, two to an opening (default: 100, or 100000 with --sprt)")
      ->type_name("N")
      ->transform(in_range(1, match::kMaxGames));
  command
      ->add_option("--sprt",
                   "Stop once the first engine's lead is shown to be one or the other. It may go on with "
                   "alpha=0.05, beta=0.05 and model=logistic|normalized")
      ->type_name("ELO0,ELO1")
      ->check(parsed_into(setup.sprt, match::parse_sprt));
  CLI::Option* shard =
      command
          ->add_option("--shard",
                       "Be part I of N, from 1. Shards that name the same --out work together, and `merge` "
                       "joins the others")
          ->type_name("I/N")
          ->check(read_by([flags](std::string_view text) {
            flags->request.setup.shard = parse_shard(text);
            flags->request.options.shards = flags->request.setup.shard.count;
          }));
  command
      ->add_flag("--together", flags->is_together, "The other shards will name the same --out, however late")
      ->needs(shard);
  add_running_flags(*command, flags->request);
  command->add_flag("--strict", flags->is_strict, "Exit with 1 if the report has a forfeit or a warning");
  command->callback([flags] { play_match(*flags); });
}

}  // namespace cornerstone::cli
