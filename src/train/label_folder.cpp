#include "train/label_folder.h"

#include <fmt/format.h>

#include <algorithm>

#include "base/checksum.h"
#include "base/files.h"
#include "base/random.h"
#include "base/system.h"
#include "train/work_file.h"

namespace cornerstone::train {
namespace {

constexpr std::string_view kLabelsExtension = ".labels";

// The same for every run, so that any of a net's labels can be fitted together.
std::uint64_t labels_recipe(NetKind kind) { return checksum(fmt::format("{} labels", name_of(kind))); }

std::uint64_t name_of_run(const DeepTrainer& trainer, const Weights& weights, const LabelDepth& depth,
                          std::uint64_t seed) {
  const std::string effort = trainer.label_limit == LabelLimit::nodes
                                 ? std::to_string(depth.nodes)
                                 : fmt::format("{} {}", depth.depth, depth.solved_empties);
  return checksum(fmt::format("{} {} {}{}", checksum(weights.file_content()), effort, seed,
                              depth.is_quick ? " quick" : ""));
}

}  // namespace

Labelling::Labelling(const DeepTrainer& trainer, std::filesystem::path folder, Weights weights,
                     const LabelDepth& depth, std::uint64_t seed, int games)
    : trainer_(trainer),
      folder_(std::move(folder)),
      weights_(std::move(weights)),
      depth_(depth),
      games_(games),
      run_(name_of_run(trainer, weights_, depth, seed)) {
  make_folder(folder_);
}

void Labelling::play_chunk(int chunk) const {
  const int games = std::min(kGamesPerChunk, games_ - chunk * kGamesPerChunk);
  const auto path_for = [&](int size) {
    return folder_ / fmt::format("{:016x}-{:06}-{}{}", run_, chunk + 1, size, kLabelsExtension);
  };
  if (exists(path_for(games)) || exists(path_for(kGamesPerChunk))) return;
  const double began = process_cpu_seconds();
  // A short last chunk has a seed of its own, so that a longer run later repeats none of its games.
  const std::uint64_t seed = scramble(scramble(run_ + chunk) + games);
  const std::vector<Sample> samples = trainer_.play(weights_, depth_, games, seed);
  write_work(path_for(games), labels_recipe(trainer_.kind),
             {bytes_of_samples(samples), process_cpu_seconds() - began});
}

void read_labels(const std::filesystem::path& folder, NetKind kind, Labels& labels) {
  std::vector<std::filesystem::path> paths;
  std::error_code problem;
  for (const auto& entry : std::filesystem::directory_iterator(folder, problem)) {
    if (entry.path().extension() == kLabelsExtension) paths.push_back(entry.path());
  }
  if (problem)
    throw Error(ErrorCode::bad_file,
                fmt::format("cannot read {}: {}", quoted_path(folder), problem.message()));
  if (paths.empty())
    throw Error(ErrorCode::bad_file,
                quoted_path(folder) + " holds no labels; `cornerstone label` makes them");
  std::ranges::sort(paths);
  const std::string other_run =
      fmt::format("holds no labels for {}; check --game and --rules", name_of(kind));
  for (const std::filesystem::path& path : paths) {
    const Work work = read_work(path, labels_recipe(kind), other_run);
    append_samples(labels.samples, work.payload);
    labels.cpu_seconds += work.cpu_seconds;
  }
}

}  // namespace cornerstone::train
