// Which field of a table or of JSON holds the moves. It is settled once, from the first rows that say.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "records/fields/fields.h"

namespace cornerstone::records {

// Rows with a move each are one game, unless another field parts them into several. Empty if none does.
std::string fault_of_rows_of_moves(std::span<const Fields> rows, const Assumptions& assumptions);

class MovesField {
 public:
  static constexpr std::size_t kSampleRows = 64;

  explicit MovesField(const Assumptions& assumptions) : assumptions_(assumptions) {}

  bool is_settled() const { return !name_.empty(); }
  const std::string& name() const { return name_; }
  // Leaves it unsettled if no row holds moves. Throws a ReadFailure if the rows could be read two ways, or
  // lack the field that the user named.
  void settle(std::span<const Fields> rows);

  // Throws an Error if the row does not fit.
  Record record_in(Fields row) const;

 private:
  const Assumptions& assumptions_;
  std::string name_;
  std::vector<std::string> twins_;  // fields that had the same moves, and must go on having them
};

}  // namespace cornerstone::records
