#include "cli/match_flags.h"
#include "match/json/json_report.h"
#include "match/report.h"
#include "match/runner.h"
#include "match/standings.h"

namespace cornerstone::cli {
namespace {

constexpr int kDefaultGames = 100;
constexpr int kDefaultGamesOfTest = 100'000;

class Match final : public Subcommand {
 public:
  void declare(Arguments& arguments) override {
    match::Setup& setup = flags_.setup;
    flags_.declare_game(arguments);
    declare_engines(arguments);
    arguments.integer("--games", "N",
                      "For each pairing, two to an opening (default: 100, or 100000 with --sprt)",
                      setup.games, 1, match::kMaxGames);
    arguments.value("--sprt", "ELO0,ELO1",
                    "Stop once the first engine's lead is shown to be one or the other. It may go on with "
                    "alpha=0.05, beta=0.05 and model=logistic|normalized",
                    [&setup](std::string_view text) { setup.sprt = match::parse_sprt(text); });
    arguments.value("--shard", "I/N", "Play only part I of N, from 1, for `merge` to join",
                    [&setup](std::string_view text) { setup.shard = parse_shard(text); });
    flags_.declare_running(arguments);
    arguments.toggle("--strict", "Exit with 1 if the report has a forfeit or a warning", is_strict_);
  }

  int run() override {
    match::Setup& setup = flags_.setup;
    if (setup.shard.count > 1 && !flags_.options.folder)
      throw UsageError("a shard needs --out, to be merged from");
    if (setup.gauntlet_seeds != 0 && !is_gauntlet_) throw UsageError("--seeds needs --gauntlet");
    if (is_gauntlet_ && setup.gauntlet_seeds == 0) setup.gauntlet_seeds = 1;
    if (setup.games == 0) setup.games = setup.sprt ? kDefaultGamesOfTest : kDefaultGames;
    apply_flags([&] { setup.check(); });
    if (!setup.is_tournament()) setup.gauntlet_seeds = 0;  // a gauntlet of two is a match

    const std::unique_ptr<match::Openings> openings = flags_.prepare();
    const match::Tally tally = match::run_match(setup, *openings, flags_.options);
    flags_.report.publish(match::final_report(tally), [&] { return match::json_report(tally); });
    if (!is_strict_ || match::is_clean(tally)) return kExitSuccess;
    tell("--strict: the report has a forfeit or a warning");
    return kExitFailure;
  }

 private:
  void declare_engines(Arguments& arguments) {
    arguments
        .value("--each", "FIELDS", "For every engine that does not give them itself",
               [this](std::string_view text) {
                 shared_fields_.append(",").append(text);
                 match::check_shared_fields(shared_fields_);
               })
        .repeatable();
    arguments
        .value("--engine", "SPEC",
               "Twice, or more for a tournament. Comma-separated: cmd=PATH (default: this program), arg=WORD "
               "(repeatable), dir=FOLDER, protocol=uci|gtp|nboard, name=, level=, skill=, depth=, nodes=, "
               "movetime=MS, tc=[MOVES/]SECONDS+INCREMENT, timemargin=MS, restart=on, option.NAME=VALUE",
               [this](std::string_view text) {
                 flags_.setup.engines.push_back(match::parse_engine_spec(text, shared_fields_));
               })
        .required()
        .repeatable();
    arguments.toggle("--gauntlet", "The first engine plays the others (default: all play all)", is_gauntlet_);
    arguments.integer("--seeds", "N", "In a gauntlet, the first N do (default: 1)",
                      flags_.setup.gauntlet_seeds, 1, match::kMaxEngines);
  }

  MatchFlags flags_;
  std::string shared_fields_;
  bool is_gauntlet_ = false;
  bool is_strict_ = false;
};

const Registration<Match> kMatch("match", "Referee a match or a tournament between engines");

}  // namespace
}  // namespace cornerstone::cli
