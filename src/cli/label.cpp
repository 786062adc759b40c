#include <memory>

#include "base/shard.h"
#include "cli/commands.h"
#include "cli/outcome.h"
#include "cli/validators.h"
#include "train/deep_jobs.h"

namespace cornerstone::cli {

void add_label(CLI::App& app) {
  constexpr int kMostGames = 1'000'000'000, kDeepest = 30;
  CLI::App* label = app.add_subcommand("label", "Label Reversi positions by deep self-play, for fit");
  const auto job = std::make_shared<train::LabelJob>();
  label->add_option("--out", job->folder, "The folder for the labels; a run resumes from it")
      ->type_name("DIR")
      ->required();
  label->add_option("--games", job->games, "How many games to play, of about 48 labels each")
      ->type_name("N")
      ->required()
      ->transform(in_range(1, kMostGames));
  label->add_option("--from", job->weights_file, "The weights that search (default: the built-in ones)")
      ->type_name("FILE");
  label
      ->add_option("--depth", job->depth.depth,
                   "The depth of each label's search (default: 8, or 3 with --quick)")
      ->type_name("D")
      ->transform(in_range(1, kDeepest));
  label
      ->add_option("--exact", job->depth.solved_empties,
                   "The empty squares from which labels are solved (default: 16, or 12 with --quick)")
      ->type_name("N")
      ->transform(in_range(0, kDeepest));
  label->add_flag("--quick", job->depth.is_quick, "Label with a small search: many more labels, and rougher");
  label->add_option("--seed", job->seed, "Seed of the self-play (default: 1)")
      ->type_name("N")
      ->transform(in_range(0, kMaxSeed));
  label->add_option("--shard", "Play only this share of the games")
      ->type_name("I/N")
      ->check(parsed_into(job->shard, parse_shard));
  label->callback([job, label] {
    if (job->depth.is_quick && label->count("--depth") == 0) job->depth.depth = 3;
    if (job->depth.is_quick && label->count("--exact") == 0) job->depth.solved_empties = 12;
    train::run_labelling(apply_flags(train::deep_trainer), *job, print_now);
  });
}

}  // namespace cornerstone::cli
