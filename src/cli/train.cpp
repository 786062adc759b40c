#include <memory>

#include "base/shard.h"
#include "cli/commands.h"
#include "cli/net_flags.h"
#include "cli/outcome.h"
#include "cli/validators.h"
#include "train/recipe.h"

namespace cornerstone::cli {
namespace {

struct TrainFlags {
  NetFlags net;
  train::RecipeJob job;
};

}  // namespace

void add_train(CLI::App& app) {
  constexpr int kMost = 100'000;
  CLI::App* command = app.add_subcommand("train", "Train an evaluation from nothing, by self-play");
  const auto flags = std::make_shared<TrainFlags>();
  train::RecipeJob& job = flags->job;
  flags->net.add_to(*command);
  command->add_option("--out", "The folder for labels and weights; a run resumes from it")
      ->type_name("DIR")
      ->required()
      ->check(parsed_into(job.folder, parse_path));
  command->add_option("--rounds", job.last_round, "Stop after this round (default: the whole recipe)")
      ->type_name("N")
      ->transform(in_range(1, kMost));
  command->add_option("--effort", job.effort_percent, "Scale the number of games (default: 100)")
      ->type_name("PERCENT")
      ->transform(in_range(1, kMost));
  command->add_option("--seed", job.seed, "Seed of the self-play (default: 1)")
      ->type_name("N")
      ->transform(in_range(0, kMaxSeed));
  command->add_option("--shard", "Play only this share of the next round's games, and fit nothing")
      ->type_name("I/N")
      ->check(parsed_into(job.shard, parse_shard));

  command->callback([flags] {
    flags->job.net = flags->net.net();
    train::run_recipe(flags->job, print_now);
  });
}

}  // namespace cornerstone::cli
