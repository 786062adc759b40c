#include "cli/match_flags.h"
#include "match/json/json_report.h"
#include "match/tune/tuning.h"

namespace cornerstone::cli {
namespace {

constexpr int kDefaultTuningGames = 4000;
constexpr int kMaxLag = 1024;

class Tune final : public Subcommand {
 public:
  void declare(Arguments& arguments) override {
    flags_.declare_game(arguments);
    arguments
        .value("--engine", "SPEC",
               "A UCI engine and its limits, as for match: nodes=5000, or cmd=PATH,tc=1+0.01",
               [this](std::string_view text) { request_.engine = match::parse_engine_spec(text); })
        .required();
    arguments
        .value("--param", "NAME[,FIELDS]",
               "A numeric option to tune; repeatable. start=, min= and max= are the engine's by default, "
               "step= is "
               "a twentieth of the range, and rate= suits --games",
               [this](std::string_view text) {
                 request_.parameters.push_back(match::parse_parameter_spec(text));
               })
        .repeatable();
    arguments.value("--params", "FILE", "More of them, one to a line", path_into(parameters_file_));
    arguments.integer("--games", "N", "An even number (default: 4000)", flags_.setup.games, 2,
                      match::kMaxGames);
    arguments.integer("--lag", "PAIRS",
                      "How many may be under way at once (default: 1% of them, from 2 to 64)", request_.lag,
                      1, kMaxLag);
    flags_.declare_running(arguments);
  }

  int run() override {
    std::vector<std::filesystem::path> inputs;
    if (parameters_file_) {
      inputs.push_back(*parameters_file_);
      for (const match::ParameterSpec& spec : match::read_parameter_specs(*parameters_file_)) {
        request_.parameters.push_back(spec);
      }
    }
    if (flags_.setup.games == 0) flags_.setup.games = kDefaultTuningGames;
    apply_flags([&] { request_.check(flags_.setup.games); });

    const std::unique_ptr<match::Openings> openings = flags_.prepare(inputs);
    const match::Tuning tuning(request_, flags_.setup, *openings, flags_.options);
    flags_.report.publish(tuning.report(), [&] { return match::json_report(tuning); });
    return kExitSuccess;
  }

 private:
  MatchFlags flags_;
  match::TuningRequest request_;
  OptionalPath parameters_file_;
};

const Registration<Tune> kTune("tune", "Fit an engine's numeric options by SPSA, over games against itself");

}  // namespace
}  // namespace cornerstone::cli
