// The weights that training reads and writes. A failure is a bad-file Error.
#pragma once

#include <filesystem>
#include <string_view>

#include "core/weights.h"

namespace cornerstone::train {

// Refuses a net of another kind.
Weights load_weights(const std::filesystem::path& path, NetKind wanted);

// Weights cost hours, so none are ever replaced. The check is for use before the work.
void check_new_weights(const std::filesystem::path& path);
void write_new_weights(const std::filesystem::path& path, const Weights& weights);
void write_new_weights(const std::filesystem::path& path, std::string_view file_content);

}  // namespace cornerstone::train
