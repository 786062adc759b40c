// What the readers of variations share.
#pragma once

#include <string>

#include "records/fault.h"

namespace cornerstone::records {

// Each variation repeats the moves before it, so a short text could otherwise fill the memory.
class VariationBudget {
 public:
  // Throws a bad-file Error once they are used up.
  void spend(std::size_t plies) {
    if ((spent_ += plies + 1) > kMostPlies)
      throw Error(ErrorCode::bad_file, "its variations are over the limit of 4,000,000 plies in all");
  }

 private:
  static constexpr std::size_t kMostPlies = 4'000'000;

  std::size_t spent_ = 0;
};

inline std::string variation_left_out(std::size_t line, const Fault& fault) {
  return "the variation on line " + std::to_string(line) + " was left out: " + fault.what();
}

}  // namespace cornerstone::records
