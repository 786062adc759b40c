// A review as a table, printed row by row while the engine works.
#pragma once

#include <cstdint>
#include <iosfwd>

#include "coach/language.h"
#include "engine/engine.h"
#include "records/record.h"
#include "review/review.h"

namespace cornerstone::review {

// For each move, when no limit is given.
constexpr std::uint64_t kDefaultNodes = 1'000'000;

// Throws a bad-file Error if `out` fails.
Review print_review(Engine& engine, const records::Record& record, Limits limits, coach::Language language,
                    std::ostream& out);

}  // namespace cornerstone::review
