#include <fmt/format.h>

#include <filesystem>
#include <memory>
#include <string>
#include <utility>
#include <vector>

#include "base/files.h"
#include "base/system.h"
#include "base/text.h"
#include "cli/commands.h"
#include "cli/net_flags.h"
#include "cli/outcome.h"
#include "cli/validators.h"
#include "train/fitting.h"
#include "train/label_folder.h"
#include "train/weights_files.h"

namespace cornerstone::cli {
namespace {

struct FitFlags {
  NetFlags net;
  std::vector<std::filesystem::path> folders;
  std::filesystem::path weights_file;
  std::filesystem::path out;
  train::FitSettings settings;
  int passes = 0;
};

void run_fit(const FitFlags& flags, const CLI::App& command) {
  train::check_new_weights(flags.out);
  const NetKind net = flags.net.net_for_labels(flags.folders.front());
  const train::GameTraining& training = train::training_of(net);
  if (training.calibrate == nullptr) refuse_flags(command, train::game_of(net), {"--calibrate"});

  train::FitSettings settings = flags.settings;
  if (command.count("--passes") > 0) settings.passes = flags.passes;
  if (command.count("--calibrate") == 0)
    settings.calibration_positions = training.usual_calibration_positions;
  if (settings.is_fresh && command.count("--pace") == 0)
    settings.learning_rate_percent = train::kFreshLearningRatePercent;
  const Weights start = starting_weights(net, flags.weights_file);
  if (!training.is_trainable(start)) {
    throw file_error(
        "fit", flags.weights_file,
        "its net is of an older design; make labels with `label --from`, and then use `fit --fresh`");
  }

  train::Labels labels = train::read_labels(flags.folders, net);
  const std::size_t positions = labels.samples.size();
  print_now(fmt::format("positions {} cpu seconds {:.0f}\n", positions, labels.cpu_seconds));
  const train::Fit fit = train::fit(start, std::move(labels.samples), positions, settings);
  train::write_new_weights(flags.out, fit.weights);
  print_now(fmt::format("held-out error {:.1f} was {:.1f} cpu seconds {:.0f}\nweights {}\n", fit.error_after,
                        fit.error_before, process_cpu_seconds(), printable(text_of(flags.out))));
}

}  // namespace

void add_fit(CLI::App& app) {
  constexpr int kMost = 10'000;
  CLI::App* fit = app.add_subcommand("fit", "Fit a net to labels");
  const auto flags = std::make_shared<FitFlags>();
  train::FitSettings& settings = flags->settings;
  fit->add_option("folders", "Folders that label or train has made")
      ->type_name("DIR")
      ->required()
      ->expected(1, -1)
      ->allow_extra_args()
      ->take_all()
      ->each([flags](const std::string& folder) { flags->folders.push_back(path_from_text(folder)); });
  flags->net.add_to(*fit, "the game and layout of the labels");
  fit->add_option("--out", "The new weights file, which must not exist yet")
      ->type_name("FILE")
      ->required()
      ->check(parsed_into(flags->out, parse_path));
  fit->add_option("--from", "The weights to go on from (default: the built-in ones)")
      ->type_name("FILE")
      ->check(parsed_into(flags->weights_file, path_from_text));
  fit->add_flag("--fresh", settings.is_fresh, "Start from random weights")->excludes("--from");
  fit->add_option("--passes", flags->passes, "Passes over the labels (default: 2)")
      ->type_name("N")
      ->transform(in_range(0, kMost));
  fit->add_option("--learning-rate,--pace", settings.learning_rate_percent,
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
  fit->callback([flags, fit] { run_fit(*flags, *fit); });
}

}  // namespace cornerstone::cli
