// Where the final report of a match, a tuning or a merge goes.
#pragma once

#include <filesystem>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <string_view>

namespace cornerstone::match {

struct ReportOutput {
  std::optional<std::filesystem::path> json;  // "-" prints the JSON in place of the text

  // Throws an Error if the file cannot be written, or is one of those in use.
  void check(std::span<const std::filesystem::path> files_in_use) const;
  void publish(const std::string& text, const std::function<std::string()>& make_json,
               const std::function<void(std::string_view)>& print) const;
};

}  // namespace cornerstone::match
