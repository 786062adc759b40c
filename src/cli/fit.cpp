#include <memory>
#include <string>

#include "cli/commands.h"
#include "cli/net_flags.h"
#include "cli/outcome.h"
#include "cli/validators.h"
#include "train/deep_jobs.h"

namespace cornerstone::cli {

void add_fit(CLI::App& app) {
  constexpr int kMost = 10'000;
  CLI::App* fit = app.add_subcommand("fit", "Improve a net with deep labels");
  const auto job = std::make_shared<train::RefitJob>();
  train::RefitSettings& settings = job->settings;
  fit->add_option("folders", "Folders of labels")
      ->type_name("DIR")
      ->required()
      ->expected(1, -1)
      ->allow_extra_args()
      ->take_all()
      ->each([job](const std::string& folder) { job->folders.push_back(folder); });
  const auto net = std::make_shared<NetFlags>(NetFlags{.game = game_labelled_by_default()});
  net->add_to(*fit);
  fit->add_option("--out", job->out, "The new weights file, which must not exist yet")
      ->type_name("FILE")
      ->required();
  fit->add_option("--from", job->weights_file, "The weights to go on from (default: the built-in ones)")
      ->type_name("FILE");
  fit->add_flag("--fresh", settings.is_fresh, "Start from random weights")->excludes("--from");
  fit->add_option("--passes", settings.passes, "Passes over the labels (default: 2)")
      ->type_name("N")
      ->transform(in_range(0, kMost));
  fit->add_option("--pace", settings.pace_percent,
                  "Scale the learning rates (default: 15, or 100 with --fresh)")
      ->type_name("PERCENT")
      ->transform(in_range(1, kMost));
  fit->add_option("--lambda", settings.lambda_percent,
                  "The share of a label that comes from later play (default: 70)")
      ->type_name("PERCENT")
      ->transform(in_range(0, 100));
  fit->add_option("--calibrate", settings.calibration_positions,
                  "Reversi: positions for each of ProbCut's sigmas; 0 keeps the old ones (default: 200)")
      ->type_name("N")
      ->transform(in_range(0, kMost));
  fit->callback([job, net, fit] {
    const train::DeepTrainer trainer = net->deep_trainer();
    if (!trainer.has_probcut) refuse_flags(*fit, net->game, {"--calibrate"});
    if (job->settings.is_fresh && fit->count("--pace") == 0) job->settings.pace_percent = 100;
    train::run_refit(trainer, *job, print_now);
  });
}

}  // namespace cornerstone::cli
