// Labels on disk. They are positions and scores, so they serve a net of any shape. A folder's labels include
// those of its rounds, if `train` made it, and all are for one net. A failure is a bad-file Error.
#pragma once

#include <cstdint>
#include <filesystem>
#include <span>
#include <string_view>
#include <vector>

#include "core/weights.h"
#include "train/samples.h"

namespace cornerstone::train {

constexpr std::string_view kLabelsExtension = ".labels";
constexpr std::string_view kRoundPrefix = "round-";

struct Labels {
  std::vector<Sample> samples;  // in the order of play
  double cpu_seconds = 0;
};

void write_labels(const std::filesystem::path& file, NetKind net, std::uint64_t run, const Labels& labels);

// The net that the folder is for. Throws if it holds no labels.
NetKind net_of_labels(const std::filesystem::path& folder);

// Makes the folder, or checks that it is not for another net.
void open_label_folder(const std::filesystem::path& folder, NetKind net);

// Throws if a folder holds no labels, or any for another net.
Labels read_labels(std::span<const std::filesystem::path> folders, NetKind net);

}  // namespace cornerstone::train
