#include <memory>

#include "base/files.h"
#include "base/shard.h"
#include "cli/commands.h"
#include "cli/net_flags.h"
#include "cli/outcome.h"
#include "cli/validators.h"
#include "train/self_play_job.h"

namespace cornerstone::cli {
namespace {

struct TrainFlags {
  NetFlags net{.game = default_game()};
  train::SelfPlayJob job;
};

}  // namespace

void add_train(CLI::App& app) {
  constexpr int kMost = 100'000;
  CLI::App* command = app.add_subcommand("train", "Train an evaluation from nothing, by self-play");
  const auto flags = std::make_shared<TrainFlags>();
  train::SelfPlayJob& job = flags->job;
  flags->net.add_to(*command);
  command->add_option("--out", "The folder for samples and weights; a run resumes from it")
      ->type_name("DIR")
      ->required()
      ->check(parsed_into(job.settings.folder, path_from_text));
  command->add_option("--rounds", job.last_round, "Stop after this round (default: the whole recipe)")
      ->type_name("N")
      ->transform(in_range(1, kMost));
  command->add_option("--effort", job.settings.effort_percent, "Scale the number of games (default: 100)")
      ->type_name("PERCENT")
      ->transform(in_range(1, kMost));
  command->add_option("--seed", job.settings.seed, "Seed of the self-play (default: 1)")
      ->type_name("N")
      ->transform(in_range(0, kMaxSeed));
  command->add_option("--shard", "Play only this share of the next round's games, and fit nothing")
      ->type_name("I/N")
      ->check(parsed_into(job.shard, parse_shard));

  command->callback([flags] { train::run_self_play(*flags->net.trainer(), flags->job, print_now); });
}

}  // namespace cornerstone::cli
