#include <fmt/format.h>

#include <filesystem>
#include <memory>

#include "base/files.h"
#include "base/shard.h"
#include "base/text.h"
#include "cli/commands.h"
#include "cli/net_flags.h"
#include "cli/outcome.h"
#include "cli/validators.h"
#include "train/labelling.h"

namespace cornerstone::cli {
namespace {

struct LabelFlags {
  NetFlags net;
  std::filesystem::path weights_file;
  std::filesystem::path opponent_file;
  train::LabelJob job;
};

void run_label(const LabelFlags& flags, const CLI::App& command) {
  train::LabelJob job = flags.job;
  job.net = flags.net.net();
  const GameKind game = train::game_of(job.net);
  const train::GameTraining& training = train::training_of(game);
  if (!training.quick_labels) refuse_flags(command, game, {"--quick"});
  if (training.usual_labels.nodes == 0) refuse_flags(command, game, {"--nodes", "--against"});
  if (training.usual_labels.depth == 0) refuse_flags(command, game, {"--depth", "--exact"});

  const train::LabelSettings usual =
      job.settings.is_quick ? training.quick_labels.value_or(training.usual_labels) : training.usual_labels;
  if (command.count("--nodes") == 0) job.settings.nodes = usual.nodes;
  if (command.count("--depth") == 0) job.settings.depth = usual.depth;
  if (command.count("--exact") == 0) job.settings.solved_empties = usual.solved_empties;
  job.settings.plain_percent = usual.plain_percent;
  std::optional<Weights> opponent;
  if (!flags.opponent_file.empty())
    job.settings.opponent = &opponent.emplace(starting_weights(job.net, flags.opponent_file));
  job.weights = starting_weights(job.net, flags.weights_file);
  train::run_labelling(job);
  print_now(fmt::format("labels {}\n", printable(text_of(job.folder))));
}

}  // namespace

void add_label(CLI::App& app) {
  constexpr int kMost = 1'000'000'000, kDeepest = 30;
  CLI::App* label = app.add_subcommand("label", "Label positions by self-play, for fit");
  const auto flags = std::make_shared<LabelFlags>();
  train::LabelJob& job = flags->job;
  flags->net.add_to(*label);
  label->add_option("--out", "The folder for the labels; a run resumes from it")
      ->type_name("DIR")
      ->required()
      ->check(parsed_into(job.folder, parse_path));
  label->add_option("--games", job.games, "How many games to play")
      ->type_name("N")
      ->required()
      ->transform(in_range(1, kMost));
  label->add_option("--from", "The weights that search (default: the built-in ones)")
      ->type_name("FILE")
      ->check(parsed_into(flags->weights_file, path_from_text));
  label
      ->add_option("--against",
                   "Ugolki: the weights that make one side's moves, so that the labels learn to beat them")
      ->type_name("FILE")
      ->check(parsed_into(flags->opponent_file, path_from_text));
  label->add_option("--nodes", job.settings.nodes, "Ugolki: the nodes of each label's search (default: 6000)")
      ->type_name("N")
      ->transform(in_range(1, kMost));
  label
      ->add_option("--depth", job.settings.depth,
                   "Reversi: the depth of each label's search (default: 8, or 3 with --quick)")
      ->type_name("D")
      ->transform(in_range(1, kDeepest));
  label
      ->add_option(
          "--exact", job.settings.solved_empties,
          "Reversi: the empty squares from which labels are solved (default: 16, or 12 with --quick)")
      ->type_name("N")
      ->transform(in_range(0, kDeepest));
  label->add_flag("--quick", job.settings.is_quick,
                  "Reversi: a shallow search, for many more labels and rougher");
  label->add_option("--seed", job.seed, "Seed of the self-play (default: 1)")
      ->type_name("N")
      ->transform(in_range(0, kMaxSeed));
  label->add_option("--shard", "Play only this share of the games")
      ->type_name("I/N")
      ->check(parsed_into(job.shard, parse_shard));
  label->callback([flags, label] { run_label(*flags, *label); });
}

}  // namespace cornerstone::cli
