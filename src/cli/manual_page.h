// The manual page is made from the same declarations as --help, so the two cannot disagree.
#pragma once

#include <CLI/CLI.hpp>
#include <string>

namespace cornerstone::cli {

// In roff.
std::string manual_page(const CLI::App& app);

}  // namespace cornerstone::cli
