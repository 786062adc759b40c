#include "match/report_output.h"

#include "base/outputs.h"

namespace cornerstone::match {

void ReportOutput::check(std::span<const std::filesystem::path> files_in_use) const {
  if (json && json != "-") check_output(*json, FileKind::match_report, files_in_use);
}

// The text comes first, so that the result is seen even if the file cannot be written after all.
void ReportOutput::publish(const std::string& text, const std::function<std::string()>& make_json,
                           const std::function<void(std::string_view)>& print) const {
  const bool prints_json = json == "-";
  print(prints_json ? make_json() : text);
  if (json && !prints_json) write_output(*json, FileKind::match_report, make_json());
}

}  // namespace cornerstone::match
