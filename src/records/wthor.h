// The French federation's WTHOR base: a 16-byte header, then 68 bytes a game.
#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "records/record.h"
#include "records/text/byte_input.h"

namespace cornerstone::records {

bool is_wthor(std::string_view head);

class WthorReader {
 public:
  // Names come from WTHOR.JOU and WTHOR.TRN in `folder`, if they are there. Throws a bad-file Error.
  WthorReader(ByteInput& input, RulesPtr rules, const std::optional<std::filesystem::path>& folder);

  bool at_end() { return input_.ahead(1).empty() && games_read_ >= games_promised_; }

  // Throws a Fault.
  Record read();

 private:
  ByteInput& input_;
  RulesPtr rules_;
  std::vector<std::string> players_;
  std::vector<std::string> tournaments_;
  std::string year_;
  std::size_t games_promised_ = 0;
  std::size_t games_read_ = 0;
};

}  // namespace cornerstone::records
