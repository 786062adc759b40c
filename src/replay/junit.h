// The verdicts as JUnit XML, which CI servers read: a suite for each file, and a case for each transcript.
#pragma once

#include <span>
#include <string>

#include "replay/file_check.h"

namespace cornerstone::replay {

std::string junit_report(std::span<const CheckedFile> files);

}  // namespace cornerstone::replay
