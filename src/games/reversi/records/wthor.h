// The French federation's WTHOR base: a 16-byte header, then 68 bytes a game.
#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "records/game_records.h"
#include "records/text/byte_input.h"

namespace cornerstone::reversi {

// `head` is the start of a file: a header and a game are enough.
bool is_wthor(std::string_view head);

class WthorReader final : public records::BinaryGames {
 public:
  // Names come from WTHOR.JOU and WTHOR.TRN in `folder`, if they are there. They are Latin-1 unless an
  // encoding is given. Throws a bad-file Error.
  WthorReader(records::ByteInput& input, RulesPtr rules, const std::optional<std::filesystem::path>& folder,
              const std::string& encoding);

  std::optional<records::Record> read() override;

 private:
  records::ByteInput& input_;
  RulesPtr rules_;
  std::vector<std::string> players_;
  std::vector<std::string> tournaments_;
  std::string year_;
  std::size_t games_promised_ = 0;
  std::size_t games_read_ = 0;
};

}  // namespace cornerstone::reversi
