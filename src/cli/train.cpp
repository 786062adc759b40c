#include <fmt/format.h>

#include <memory>
#include <string>

#include "base/files.h"
#include "base/shard.h"
#include "cli/commands.h"
#include "cli/outcome.h"
#include "cli/validators.h"
#include "core/game_module.h"
#include "train/self_play_job.h"

namespace cornerstone::cli {
namespace {

struct TrainFlags {
  GameKind game = default_game();
  std::string rules;
  train::SelfPlayJob job;
};

}  // namespace

void add_train(CLI::App& app) {
  constexpr int kMost = 100'000;
  CLI::App* command = app.add_subcommand("train", "Train an evaluation from nothing, by self-play");
  const auto flags = std::make_shared<TrainFlags>();
  train::SelfPlayJob& job = flags->job;
  command->add_option("--game")
      ->description(fmt::format("Whose net to train (default: {})", name_of(default_game())))
      ->type_name(game_names("|"))
      ->check(parsed_into(flags->game, parse_game_kind));
  command->add_option("--rules", flags->rules, "Ugolki's layout, as in the rules (default: 9)")
      ->type_name("LAYOUT");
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

  command->callback([flags] {
    const auto trainer = apply_flags([&] { return train::trainer_for(flags->game, flags->rules); });
    train::run_self_play(*trainer, flags->job, print_now);
  });
}

}  // namespace cornerstone::cli
