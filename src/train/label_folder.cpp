#include "train/label_folder.h"

#include <fmt/format.h>

#include <algorithm>
#include <string>
#include <system_error>

#include "base/error.h"
#include "base/files.h"
#include "train/game_training.h"
#include "train/work_file.h"

namespace cornerstone::train {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view kExtensionInOldRounds = ".samples";

struct LabelFile {
  NetKind net;
  Labels labels;
};

std::vector<fs::path> label_files_in(const fs::path& folder) {
  std::vector<fs::path> files;
  std::error_code problem;
  for (const fs::directory_entry& entry : fs::directory_iterator(folder, problem)) {
    const fs::path& path = entry.path();
    if (path.extension() == kLabelsExtension || path.extension() == kExtensionInOldRounds) {
      files.push_back(path);
    } else if (text_of(path.filename()).starts_with(kRoundPrefix) && path.extension().empty() &&
               entry.is_directory()) {
      const std::vector<fs::path> of_round = label_files_in(path);
      files.insert(files.end(), of_round.begin(), of_round.end());
    }
  }
  if (problem) throw file_error("read", folder, cause_of(problem));
  std::ranges::sort(files);
  return files;
}

std::vector<fs::path> required_files_in(const fs::path& folder) {
  std::vector<fs::path> files = label_files_in(folder);
  if (!files.empty()) return files;
  throw Error(ErrorCode::bad_file, quoted_path(folder) + " holds no labels; `cornerstone label` makes them");
}

bool are_all_for(NetKind net, std::span<const Sample> samples) {
  const GameTraining& training = training_of(net);
  return std::ranges::all_of(samples, [&](const Sample& sample) {
    return (sample.mover & sample.waiting) == 0 && sample.turn <= Side::black &&
           training.accepts(net, sample);
  });
}

// A file of version 1 does not name its net, but only that one accepts its samples.
LabelFile read_label_file(const fs::path& file) {
  const Work work = read_work(file);
  std::vector<Sample> samples(work.payload.size() / sizeof(Sample));
  work.payload.copy(reinterpret_cast<char*>(samples.data()), samples.size() * sizeof(Sample));
  for (const GameKind game : all_games()) {
    if (game->training == nullptr) continue;
    for (const NetKind net : game->nets) {
      if ((work.net.empty() || work.net == name_of(net)) && are_all_for(net, samples))
        return {net, {std::move(samples), work.cpu_seconds}};
    }
  }
  throw Error(ErrorCode::bad_file, quoted_path(file) + " holds no labels for any net of this release");
}

Labels labels_for(NetKind net, const fs::path& file) {
  LabelFile content = read_label_file(file);
  if (content.net == net) return std::move(content.labels);
  throw Error(ErrorCode::bad_file,
              fmt::format("{} holds no labels for {}, only for {}; check --game and --rules",
                          quoted_path(file), name_of(net), name_of(content.net)));
}

}  // namespace

void write_labels(const fs::path& file, NetKind net, std::uint64_t run, const Labels& labels) {
  const std::span<const Sample> samples = labels.samples;
  write_work(file, {.net = std::string(name_of(net)),
                    .run = run,
                    .cpu_seconds = labels.cpu_seconds,
                    .payload = {reinterpret_cast<const char*>(samples.data()), samples.size_bytes()}});
}

NetKind net_of_labels(const fs::path& folder) {
  return read_label_file(required_files_in(folder).front()).net;
}

void open_label_folder(const fs::path& folder, NetKind net) {
  make_folder(folder);
  if (const std::vector<fs::path> files = label_files_in(folder); !files.empty())
    labels_for(net, files.front());
}

Labels read_labels(std::span<const fs::path> folders, NetKind net) {
  std::vector<fs::path> files;
  std::size_t bytes = 0;
  for (const fs::path& folder : folders) {
    for (const fs::path& file : required_files_in(folder)) {
      std::error_code problem;
      if (const std::uintmax_t size = fs::file_size(file, problem); !problem) bytes += size;
      files.push_back(file);
    }
  }
  Labels all;
  all.samples.reserve(bytes / sizeof(Sample));  // growing would need gigabytes more
  for (const fs::path& file : files) {
    const Labels labels = labels_for(net, file);
    all.samples.insert(all.samples.end(), labels.samples.begin(), labels.samples.end());
    all.cpu_seconds += labels.cpu_seconds;
  }
  return all;
}

}  // namespace cornerstone::train
