#include "train/deep_jobs.h"

#include <fmt/format.h>

#include <filesystem>
#include <utility>

#include "base/error.h"
#include "base/files.h"
#include "base/outputs.h"
#include "base/progress.h"
#include "base/system.h"
#include "base/text.h"
#include "train/label_folder.h"
#include "train/work_file.h"

namespace cornerstone::train {
namespace {

Weights starting_weights(NetKind wanted, const std::string& file) {
  if (file.empty()) return Weights::embedded(wanted);
  const std::filesystem::path path = path_from_text(file);
  Weights weights = Weights::load(path);
  if (weights.kind() == wanted) return weights;
  throw Error(ErrorCode::bad_file, fmt::format("{} holds a net for {}, not for {}", quoted_path(path),
                                               name_of(weights.kind()), name_of(wanted)));
}

}  // namespace

void run_labelling(const DeepTrainer& trainer, const LabelJob& job,
                   const std::function<void(std::string_view)>& print) {
  const Labelling labelling(trainer, path_from_text(job.folder),
                            starting_weights(trainer.kind, job.weights_file), job.depth, job.seed, job.games);
  ProgressBar bar(labelling.chunks());
  for (int chunk = 0; chunk < labelling.chunks(); ++chunk) {
    bar.show(chunk, "labelling");
    if (job.shard.takes(chunk)) labelling.play_chunk(chunk);
  }
  bar.erase();
  print(fmt::format("labels {}\n", printable(job.folder)));
}

void run_refit(const DeepTrainer& trainer, const RefitJob& job,
               const std::function<void(std::string_view)>& print) {
  const std::filesystem::path out = path_from_text(job.out);
  check_output(out, FileKind::net);
  if (would_replace(out))
    throw Error(ErrorCode::bad_file, quoted_path(out) + " exists already; choose another --out");
  const Weights weights = starting_weights(trainer.kind, job.weights_file);
  Labels labels;
  for (const std::string& folder : job.folders) read_labels(path_from_text(folder), weights.kind(), labels);
  print(fmt::format("positions {} cpu seconds {:.0f}\n", labels.samples.size(), labels.cpu_seconds));

  const Refit refit = trainer.refit(weights, std::move(labels.samples), job.settings);
  write_new_weights(out, refit.weights);
  print(fmt::format("held-out error {:.1f} was {:.1f} cpu seconds {:.0f}\nweights {}\n", refit.error_after,
                    refit.error_before, process_cpu_seconds(), printable(job.out)));
}

}  // namespace cornerstone::train
