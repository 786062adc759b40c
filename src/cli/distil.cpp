#include <fmt/format.h>

#include <filesystem>
#include <memory>

#include "base/files.h"
#include "base/progress.h"
#include "base/text.h"
#include "cli/commands.h"
#include "cli/net_flags.h"
#include "cli/outcome.h"
#include "cli/validators.h"
#include "train/weights_files.h"

namespace cornerstone::cli {
namespace {

struct DistilFlags {
  NetFlags net;
  std::filesystem::path weights_file;
  std::filesystem::path out;
  train::DistilSettings settings{.calibration_positions = 200};
};

void run_distil(const DistilFlags& flags) {
  const NetKind net = flags.net.net();
  const auto distil = train::training_of(net).distil;
  if (distil == nullptr)
    throw UsageError(fmt::format("the net {} has no small form; choose another with --game", name_of(net)));
  train::check_new_weights(flags.out);
  train::DistilSettings settings = flags.settings;
  ProgressBar progress(settings.million_positions);
  double error = 0;
  settings.on_progress = [&](int done, double latest) {
    error = latest;
    progress.show(done);
  };
  const std::string content = distil(starting_weights(net, flags.weights_file), settings);
  progress.erase();
  train::write_new_weights(flags.out, content);
  print_now(fmt::format("error {:.1f} bytes {}\nweights {}\n", error, content.size(),
                        printable(text_of(flags.out))));
}

}  // namespace

void add_distil(CLI::App& app) {
  constexpr int kMost = 10'000;
  CLI::App* distil = app.add_subcommand("distil", "Make a small net, which learns from a large one");
  const auto flags = std::make_shared<DistilFlags>();
  train::DistilSettings& settings = flags->settings;
  flags->net.add_to(*distil);
  distil->add_option("--out", "The new weights file, which must not exist yet")
      ->type_name("FILE")
      ->required()
      ->check(parsed_into(flags->out, parse_path));
  distil->add_option("--from", "The weights to imitate (default: the built-in ones)")
      ->type_name("FILE")
      ->check(parsed_into(flags->weights_file, path_from_text));
  distil
      ->add_option("--millions", settings.million_positions,
                   "Millions of positions to learn from (default: 100)")
      ->type_name("N")
      ->transform(in_range(2, kMost));  // the rounding is chosen after some learning
  CLI::Option* forecasts = distil->add_flag("--forecasts", settings.fits_forecasts,
                                            "Keep the large net, and fit the solver's forecast net anew");
  distil->add_option("--kilobytes", settings.kilobytes, "The file's size, roughly (default: 400)")
      ->type_name("N")
      ->excludes(forecasts)
      ->transform(in_range(100, kMost));
  distil
      ->add_option("--calibrate", settings.calibration_positions,
                   "Positions for each of ProbCut's sigmas; 0 keeps the large net's (default: 200)")
      ->type_name("N")
      ->excludes(forecasts)
      ->transform(in_range(0, kMost));
  distil->callback([flags] { run_distil(*flags); });
}

}  // namespace cornerstone::cli
