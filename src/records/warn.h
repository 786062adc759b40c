// Takes a message about input that was read, but perhaps not rightly.
#pragma once

#include <functional>
#include <string>

namespace cornerstone::records {

using Warn = std::function<void(const std::string&)>;

}  // namespace cornerstone::records
