#include <memory>

#include "base/shard.h"
#include "cli/commands.h"
#include "cli/net_flags.h"
#include "cli/outcome.h"
#include "cli/validators.h"
#include "train/deep_jobs.h"

namespace cornerstone::cli {

void add_label(CLI::App& app) {
  constexpr int kMost = 1'000'000'000, kDeepest = 30;
  CLI::App* label = app.add_subcommand("label", "Label positions by deep self-play, for fit");
  const auto job = std::make_shared<train::LabelJob>();
  const auto net = std::make_shared<NetFlags>(NetFlags{.game = game_labelled_by_default()});
  net->add_to(*label);
  label->add_option("--out", job->folder, "The folder for the labels; a run resumes from it")
      ->type_name("DIR")
      ->required();
  label->add_option("--games", job->games, "How many games to play")
      ->type_name("N")
      ->required()
      ->transform(in_range(1, kMost));
  label->add_option("--from", job->weights_file, "The weights that search (default: the built-in ones)")
      ->type_name("FILE");
  label->add_option("--nodes", job->depth.nodes, "Ugolki: the nodes of each label's search (default: 6000)")
      ->type_name("N")
      ->transform(in_range(1, kMost));
  label
      ->add_option("--depth", job->depth.depth,
                   "Reversi: the depth of each label's search (default: 8, or 3 with --quick)")
      ->type_name("D")
      ->transform(in_range(1, kDeepest));
  label
      ->add_option(
          "--exact", job->depth.solved_empties,
          "Reversi: the empty squares from which labels are solved (default: 16, or 12 with --quick)")
      ->type_name("N")
      ->transform(in_range(0, kDeepest));
  label->add_flag("--quick", job->depth.is_quick,
                  "Reversi: a small search, for many more labels and rougher");
  label->add_option("--seed", job->seed, "Seed of the self-play (default: 1)")
      ->type_name("N")
      ->transform(in_range(0, kMaxSeed));
  label->add_option("--shard", "Play only this share of the games")
      ->type_name("I/N")
      ->check(parsed_into(job->shard, parse_shard));
  label->callback([job, net, label] {
    const train::DeepTrainer trainer = net->deep_trainer();
    if (trainer.label_limit == train::LabelLimit::nodes)
      refuse_flags(*label, net->game, {"--depth", "--exact", "--quick"});
    if (trainer.label_limit == train::LabelLimit::depth) refuse_flags(*label, net->game, {"--nodes"});
    if (job->depth.is_quick && label->count("--depth") == 0) job->depth.depth = 3;
    if (job->depth.is_quick && label->count("--exact") == 0) job->depth.solved_empties = 12;
    train::run_labelling(trainer, *job, print_now);
  });
}

}  // namespace cornerstone::cli
