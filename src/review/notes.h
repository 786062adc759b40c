// A review as comments in the record, which a later review replaces.
#pragma once

#include <string>
#include <string_view>

#include "coach/language.h"
#include "records/record.h"
#include "review/review.h"

namespace cornerstone::review {

records::Record with_notes(records::Record record, const Review& review, coach::Language language);

// What others wrote in a comment.
std::string without_notes(std::string_view comment);

}  // namespace cornerstone::review
