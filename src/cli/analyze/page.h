// A review as one web page that needs no other file.
#pragma once

#include <string>

#include "cli/analyze/review.h"
#include "records/record.h"

namespace cornerstone::cli {

std::string page_of(const records::Record& record, const Review& review, coach::Language language);

}  // namespace cornerstone::cli
