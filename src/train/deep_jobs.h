// The work of `label` and `fit`, which improve a net that exists.
#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "base/shard.h"
#include "train/deep_trainer.h"

namespace cornerstone::train {

struct LabelJob {
  std::string folder;
  std::string weights_file;  // empty for the built-in weights
  int games = 0;
  LabelDepth depth;
  std::uint64_t seed = 1;
  Shard shard;
};

struct RefitJob {
  std::vector<std::string> folders;
  std::string weights_file;  // empty for the built-in weights
  std::string out;           // must not exist yet
  RefitSettings settings;
};

// These throw a bad-file Error.
void run_labelling(const DeepTrainer& trainer, const LabelJob& job,
                   const std::function<void(std::string_view)>& print);
void run_refit(const DeepTrainer& trainer, const RefitJob& job,
               const std::function<void(std::string_view)>& print);

}  // namespace cornerstone::train
