// A review as one line of JSON.
#pragma once

#include <string>

#include "coach/language.h"
#include "records/record.h"
#include "review/review.h"

namespace cornerstone::review {

constexpr int kJsonFormatVersion = 1;

std::string json_of(std::size_t number, const records::Record& record, const Review& review,
                    coach::Language language);

}  // namespace cornerstone::review
