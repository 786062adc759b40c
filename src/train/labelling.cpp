#include "train/labelling.h"

#include <fmt/format.h>

#include <algorithm>
#include <string>
#include <utility>
#include <vector>

#include "base/checksum.h"
#include "base/progress.h"
#include "base/random.h"
#include "base/system.h"
#include "train/label_folder.h"

namespace cornerstone::train {
namespace {

// It begins the name of each file, so a change to it would make stored runs start again.
std::uint64_t hash_of_run(const LabelJob& job) {
  const LabelSettings& settings = job.settings;
  const std::string limit = settings.nodes > 0
                                ? std::to_string(settings.nodes)
                                : fmt::format("{} {}", settings.depth, settings.solved_empties);
  const std::string against = settings.opponent != nullptr
                                  ? fmt::format(" against {}", checksum(settings.opponent->file_content()))
                                  : "";
  return checksum(fmt::format("{} {} {}{}{}", job.weights ? checksum(job.weights->file_content()) : 0, limit,
                              job.seed, settings.is_quick ? " quick" : "", against));
}

void label_unless_done(const LabelJob& job, std::uint64_t run, int index) {
  const int games = std::min(kGamesPerFile, job.games - index * kGamesPerFile);
  const auto path_for = [&](int size) {
    return job.folder / fmt::format("{:016x}-{:06}-{}{}", run, index + 1, size, kLabelsExtension);
  };
  if (exists(path_for(games)) || exists(path_for(kGamesPerFile))) return;
  const double began = process_cpu_seconds();
  // A short last file has a seed of its own, so that a longer run later repeats none of its games.
  const std::uint64_t seed = scramble(scramble(run + index) + games);
  std::vector<Sample> samples = training_of(job.net).play(job.net, job.weights, job.settings, games, seed);
  write_labels(path_for(games), job.net, run, {std::move(samples), process_cpu_seconds() - began});
}

}  // namespace

void run_labelling(const LabelJob& job) {
  open_label_folder(job.folder, job.net);
  const std::uint64_t run = hash_of_run(job);
  const int files = (job.games + kGamesPerFile - 1) / kGamesPerFile;
  ProgressBar bar(files);
  for (int index = 0; index < files; ++index) {
    bar.show(index, "labelling");
    if (job.shard.takes(index)) label_unless_done(job, run, index);
  }
}

}  // namespace cornerstone::train
