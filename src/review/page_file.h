// Keeps the page from replacing a file that would be missed.
#pragma once

#include <filesystem>
#include <optional>

#include "base/system.h"

namespace cornerstone::review {

// Throws a bad-argument Error if `page` is the record under review, or holds games or binary data, and a
// bad-file Error if it cannot be written.
void check_page_file(const std::filesystem::path& page, const std::optional<FileId>& record);

}  // namespace cornerstone::review
