#include <filesystem>
#include <memory>
#include <optional>
#include <string_view>
#include <vector>

#include "base/shard.h"
#include "cli/commands.h"
#include "cli/match_flags.h"
#include "cli/outcome.h"
#include "cli/validators.h"
#include "match/json/json_report.h"
#include "match/run_request.h"
#include "match/tune/tuning.h"

namespace cornerstone::cli {
namespace {

constexpr int kDefaultTuningGames = 4000;

struct TuneFlags {
  match::RunRequest request;
  match::TuningRequest tuning;
  std::optional<std::filesystem::path> parameters_file;
};

void run_tune(TuneFlags& flags) {
  match::RunRequest& request = flags.request;
  std::vector<std::filesystem::path> inputs;
  if (flags.parameters_file) {
    inputs.push_back(*flags.parameters_file);
    for (const match::ParameterSpec& spec : match::read_parameter_specs(*flags.parameters_file))
      flags.tuning.parameters.push_back(spec);
  }
  apply_flags([&] {
    flags.tuning.check(request.setup.games);
    request.check();
  });
  const std::unique_ptr<match::Openings> openings = request.prepare(tell, inputs);
  const match::Tuning tuning(flags.tuning, request.setup, *openings, request.options);
  request.report.publish(
      match::tuning_report(tuning.tally(), tuning.spsa()),
      [&] { return match::json_report(tuning.tally(), tuning.spsa()); }, print_now);
}

}  // namespace

void add_tune(CLI::App& app) {
  CLI::App* tune =
      app.add_subcommand("tune", "Fit an engine's numeric options by SPSA, over games against itself");
  const auto flags = std::make_shared<TuneFlags>();
  match::Setup& setup = flags->request.setup;
  setup.games = kDefaultTuningGames;
  add_game_flags(*tune, setup.rules);
  tune->add_option("--engine", "A UCI engine and its limits, as for match: nodes=5000, or cmd=PATH,tc=1+0.01")
      ->type_name("SPEC")
      ->required()
      ->check(
          read_by([flags](std::string_view text) { flags->tuning.engine = match::parse_engine_spec(text); }));
  tune->add_option("--param",
                   "A numeric option to tune; repeatable. start=, min= and max= are the engine's by default, "
                   "step= is a twentieth of the range, and rate= suits --games")
      ->type_name("NAME[,FIELDS]")
      ->take_all()
      ->check(read_by([flags](std::string_view text) {
        flags->tuning.parameters.push_back(match::parse_parameter_spec(text));
      }));
  tune->add_option("--params", "More of them, one to a line")
      ->type_name("FILE")
      ->check(parsed_into(flags->parameters_file, parse_path));
  tune->add_option("--games", setup.games, "An even number (default: 4000)")
      ->type_name("N")
      ->transform(in_range(2, match::kMaxGames));
  tune->add_option("--lag", flags->tuning.lag,
                   "How many may be under way at once (default: 1% of them, from 2 to 64)")
      ->type_name("PAIRS")
      ->transform(in_range(1, match::kMaxLag));
  tune->add_option("--shard", "Be part I of N, from 1, of the runs that name the same --out")
      ->type_name("I/N")
      ->check(read_by(
          [flags](std::string_view text) { flags->request.options.shards = parse_shard(text).count; }));
  add_running_flags(*tune, flags->request);
  tune->callback([flags] { run_tune(*flags); });
}

}  // namespace cornerstone::cli
