// A review as one web page that needs no other file.
#pragma once

#include <string>

#include "records/record.h"
#include "review/review.h"

namespace cornerstone::review {

std::string page_of(const records::Record& record, const Review& review, coach::Language language);

}  // namespace cornerstone::review
