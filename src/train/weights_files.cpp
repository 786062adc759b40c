#include "train/weights_files.h"

#include <fmt/format.h>

#include "base/error.h"
#include "base/files.h"
#include "base/outputs.h"

namespace cornerstone::train {

Weights load_weights(const std::filesystem::path& path, NetKind wanted) {
  Weights weights = Weights::load(path);
  if (weights.kind() == wanted) return weights;
  throw Error(ErrorCode::bad_file, fmt::format("{} holds a net for {}, not for {}", quoted_path(path),
                                               name_of(weights.kind()), name_of(wanted)));
}

void check_new_weights(const std::filesystem::path& path) {
  check_output(path, FileKind::net);
  if (would_replace(path))
    throw Error(ErrorCode::bad_file,
                quoted_path(path) + " exists already; move it away, or choose another --out");
}

void write_new_weights(const std::filesystem::path& path, const Weights& weights) {
  write_new_weights(path, weights.file_content());
}

void write_new_weights(const std::filesystem::path& path, std::string_view file_content) {
  check_new_weights(path);
  write_output(path, FileKind::net, file_content);
}

}  // namespace cornerstone::train
